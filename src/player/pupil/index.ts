// Plays an assignment: asks who it is, and keeps each pupil's work apart.
import type { Delivery } from '../../relay/client/index.js';
import type { Handout } from '../handout.js';
import type { Extras } from '../screen.js';
import { Session } from '../session.js';
import { People, type Person } from './people.js';
import { showTurn } from './turn.js';
import { askWho, type Question } from './who.js';
import type { PupilWords } from './words.js';

/** The way to the teacher, where there is a relay. It sends a session's result as that grows. */
export type Line = (
  session: Session,
  onRemoved: () => void,
) => {
  delivery(): Delivery;
  /** It waits for the start of a race, and is false if she leaves before that. */
  admitted: boolean | Promise<boolean>;
};

export interface Surroundings {
  extras?: Extras;
  line?: Line;
  onSession?(session: Session): void;
}

/** Why a turn has ended. */
type Leaving = 'asked' | 'start' | 'removed';

export async function playAsPupil(
  handout: Handout,
  words: PupilWords,
  { extras = {}, line, onSession }: Surroundings = {},
): Promise<never> {
  const people = new People(handout);

  async function play(person: Person, starts: boolean): Promise<Leaving> {
    // In a race all have the same rounds, whatever their screens.
    const session = new Session(handout, person, { isGraded: !!handout.options.race });
    let leave: (why: Leaving) => void = () => {};
    const left = new Promise<Leaving>((resolve) => (leave = resolve));
    session.addEventListener('change', () => (people.present = person));
    people.present = person;
    onSession?.(session);
    const link = line?.(session, () => leave('removed'));
    if (!link || (await link.admitted)) {
      const delivery = (): Delivery | undefined => link?.delivery();
      const askWho = (wantsStart?: boolean): void => leave(wantsStart ? 'start' : 'asked');
      await showTurn(session, words, { person, extras, delivery, askWho, starts });
    } else leave('asked');
    const why = await left;
    const isGone = why === 'removed' || !person.hasPlayed;
    // A result with no name takes back the one that a wrong tap has sent.
    if (isGone) session.update((progress) => ({ ...progress, name: '' }));
    session.close();
    if (isGone) people.forget(person);
    people.present = undefined;
    return why;
  }

  const byRelay = handout.options.race ? 'toldInRace' : 'toldByRelay';
  const { scan } = handout.options;
  const question: Question = { people, scan, told: line ? byRelay : 'toldByCode' };
  let [person, starts] = [people.present ?? (await askWho(question, words)), false];
  for (;;) {
    const [last, { name }] = [person, person];
    const why = await play(person, starts);
    person = await askWho(
      { ...question, last, [why === 'removed' ? 'removed' : 'offered']: name },
      words,
    );
    starts = why === 'start' && person === last;
  }
}
