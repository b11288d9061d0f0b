// What a tool needs to draw formulas as a game does. It is large, so it stands apart.
export { fitFormula } from './features/math/size.js';
export { styles } from './features/math/styles.js';
export { typeset } from './features/math/typeset.js';
