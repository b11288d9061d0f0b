// Types for the tags in React 19's JSX. It registers nothing.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Attributes, Handlers, Tags } from './tags.js';

type Props<Element, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Attributes<Element> &
  Handlers<Events>;

type Elements = { [Tag in keyof Tags]: Props<Tags[Tag]['element'], Tags[Tag]['events']> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it so.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges with React's.
    interface IntrinsicElements extends Elements {}
  }
}
