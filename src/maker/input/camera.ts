import { refusal } from '../words/index.js';

/** Throws why it cannot. */
export async function openCamera(): Promise<MediaStream> {
  if (!navigator.mediaDevices) throw refusal('cameraInsecure');
  const video = { facingMode: 'environment', width: { ideal: 1280 } };
  return navigator.mediaDevices.getUserMedia({ video }).catch(({ name }: Error) => {
    throw refusal(name === 'NotAllowedError' ? 'cameraDenied' : 'cameraMissing');
  });
}
