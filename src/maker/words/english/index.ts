import { cards } from './cards.js';
import { classes } from './classes.js';
import { common } from './common.js';
import { keeping } from './keeping.js';
import { library } from './library.js';
import { pictures } from './pictures.js';
import { play } from './play.js';
import { problems } from './problems.js';
import { ready } from './ready.js';
import { share } from './share.js';

/** The maker's words. The other languages are in `i18n/`, and a test holds them to these keys. */
export const english = {
  ...common,
  ...library,
  ...ready,
  ...keeping,
  ...cards,
  ...pictures,
  ...play,
  ...share,
  ...classes,
  ...problems,
};

export type Key = keyof typeof english;
