import { sharedStyles } from '../../shared/styles.js';
import { boardStyles } from './board.styles.js';
import { panelStyles } from './panel.styles.js';

export const styles = [sharedStyles, boardStyles, panelStyles];
