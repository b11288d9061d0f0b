// What of a game goes into a download, which anyone may be given.
import type { Handout, Options } from '../../player/index.js';
import { handoutOf } from '../deck.js';
import { bareSound } from '../input/sounds/index.js';
import { withoutHidden } from '../private.js';
import { isMissing, mapMedia, SIDES, type Project } from '../project.js';
import { addMedia, heldBlob } from '../store/media.js';
import { explain, refusal } from '../words/index.js';

export interface Published {
  /** What the maker opens again. */
  game: Project;
  handout: Handout;
}

/** Sounds from an earlier release, a backup or another's download may still have their tags. */
export async function withBareSounds(project: Project, stop: AbortSignal): Promise<Project> {
  const bare = new Map<string, string>();
  for (const [at, row] of project.rows.entries()) {
    for (const { audio } of SIDES.map((side) => row[side])) {
      if (!audio || isMissing(audio) || bare.has(audio)) continue;
      stop.throwIfAborted();
      const sound = await bareSound(await heldBlob(audio)).catch((error: unknown) => {
        throw refusal('cardOf', { number: at + 1, card: explain(error) });
      });
      bare.set(audio, await addMedia(sound));
    }
  }
  return mapMedia(project, (address) => bare.get(address) ?? address);
}

/** @param terms Options that hold in play, whatever the author chose. */
export async function publish(
  project: Project,
  stop: AbortSignal,
  terms: Options = {},
): Promise<Published> {
  const game = await withBareSounds(withoutHidden(project), stop);
  const handout = handoutOf({ ...game, options: { ...game.options, ...terms } });
  // Pupils' codes must fit the game in the library, whose sounds may have other addresses.
  return { game, handout: { ...handout, edition: handoutOf(project).edition } };
}
