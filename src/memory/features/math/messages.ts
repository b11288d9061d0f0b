export const messages = {
  badFormula: 'The formula {formula} is shown as typed: {detail}',

  // A formula's spoken name
  mathOver: '{top} over {bottom}',
  mathSquared: '{base} squared',
  mathCubed: '{base} cubed',
  mathPower: '{base} to the power {power}',
  mathRoot: 'square root of {inside}',
  mathNthRoot: 'root {number} of {inside}',
  mathOpen: 'open bracket',
  mathClose: 'close bracket',
  mathPlus: 'plus',
  mathMinus: 'minus',
  mathTimes: 'times',
  mathDivided: 'divided by',
  mathEquals: 'equals',
  mathLess: 'is less than',
  mathGreater: 'is greater than',
  mathGives: 'gives',
};
