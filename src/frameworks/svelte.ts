// Types for the tags in Svelte 5's markup. It registers nothing.
import type { HTMLAttributes } from 'svelte/elements';
import type { Attributes, Handlers, Tags } from './tags.js';

type Props<Tag extends keyof Tags> = HTMLAttributes<Tags[Tag]['element']> &
  Attributes<Tags[Tag]['element']> &
  Handlers<Tags[Tag]['events']>;

type Elements = { [Tag in keyof Tags]: Props<Tag> };

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges with Svelte's.
  interface SvelteHTMLElements extends Elements {}
}
