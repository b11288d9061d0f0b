// Defines the elements of the screens for classes.
import { defineAll } from '../panel.js';
import { AssignScreen } from './assign.js';
import { AssignmentPage } from './assignment.js';
import { ClassPage } from './class.js';
import { CollectPanel } from './collect.js';
import { HistoryDialog } from './history.js';
import { ListDialog } from './list.js';
import { PupilDialog } from './pupil.js';
import { RaceScreen } from './race.js';
import { Scanner } from './scanner.js';
import { ClassScreens } from './screens.js';

defineAll({
  assign: AssignScreen,
  assignment: AssignmentPage,
  class: ClassPage,
  'class-list': ListDialog,
  collect: CollectPanel,
  history: HistoryDialog,
  pupil: PupilDialog,
  race: RaceScreen,
  scanner: Scanner,
  classes: ClassScreens,
});
