import type { ReactElement } from 'react';
import type { OptionsProps } from './options.js';

const { __ } = wp.i18n;
const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
const { Button } = wp.components;

const TYPES = [
  'text',
  'application/json',
  'application/zip',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  'application/vnd.oasis.opendocument.spreadsheet',
];

/** Sets `src` from the media library. It is not shown to those who may not upload. */
export function FileButton({ setAttributes }: OptionsProps): ReactElement {
  return (
    <MediaUploadCheck>
      <MediaUpload
        title={__('Choose a CSV, text, Excel, Word, JSON or H5P file', 'memory-game-element')}
        allowedTypes={TYPES}
        onSelect={({ url }) => setAttributes({ src: url })}
        render={({ open }) => (
          <Button variant="secondary" onClick={open}>
            {__('Choose a deck file', 'memory-game-element')}
          </Button>
        )}
      />
    </MediaUploadCheck>
  );
}
