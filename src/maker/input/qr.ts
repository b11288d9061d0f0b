// Reads a QR code off a camera or a photo. It is loaded when that is first needed.
import jsQR from 'jsqr';

/** Enough for a phone's screen at arm's length, and quick on an old laptop. */
const LONGEST_SIDE = 1000;

const canvas = document.createElement('canvas');

export function readQrCode(
  picture: CanvasImageSource,
  width: number,
  height: number,
): string | undefined {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const read = jsQR as unknown as typeof jsQR.default;
  return read(data, canvas.width, canvas.height, { inversionAttempts: 'dontInvert' })?.data;
}
