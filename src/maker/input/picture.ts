import type { Card, Crop } from '../project.js';
import { addMedia } from '../store/media.js';
import { refusal } from '../words/index.js';

/** Sharp on a large tile, or on a phone's tile at three device pixels to one. */
const MAX_PIXELS = 640 * 480;
/** Eighteen of these, in base 64 and with the script, make a page of under 1.5 MB. */
const MAX_BYTES = 38_000;
const QUALITIES = [0.82, 0.65, 0.5];

type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** Both ways of decoding turn a photo as its EXIF data says. */
async function decode(file: Blob): Promise<Picture> {
  if (file.type !== 'image/svg+xml') return createImageBitmap(file);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // A drawing has no size of its own to keep: it is drawn as large as a photo.
  const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
  const scale = Math.sqrt(MAX_PIXELS / (width * height));
  return Object.assign(image, { width: width * scale, height: height * scale });
}

/** A phone runs out of memory long before it collects these by itself. */
function free(picture: Picture): void {
  if ('close' in picture) picture.close();
  else picture.width = picture.height = 0;
}

/** A smaller copy, in place of the original. */
function resize(picture: Picture, pixels: number): HTMLCanvasElement {
  const scale = Math.min(1, Math.sqrt(pixels / (picture.width * picture.height)));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  free(picture);
  return canvas;
}

const isOpaque = (canvas: HTMLCanvasElement): boolean =>
  canvas
    .getContext('2d')!
    .getImageData(0, 0, canvas.width, canvas.height)
    .data.every((value, index) => index % 4 < 3 || value === 255);

const encode = (canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error())), type, quality),
  );

/** The best copy of this size that is light enough, if there is one. */
async function compress(canvas: HTMLCanvasElement): Promise<Blob | undefined> {
  let type = 'image/webp';
  for (const quality of QUALITIES) {
    let blob = await encode(canvas, type, quality);
    // Safari writes PNG when asked for WebP. That is only worth its weight for transparency.
    if (blob.type !== type && isOpaque(canvas)) {
      blob = await encode(canvas, (type = 'image/jpeg'), quality);
    }
    if (blob.size <= MAX_BYTES) return blob;
    if (blob.type !== type || blob.size > MAX_BYTES * 3) break;
  }
  return undefined;
}

async function shrink(picture: Picture): Promise<Blob> {
  // By halves, because some browsers skip pixels in one large step.
  let canvas = resize(resize(resize(picture, MAX_PIXELS * 16), MAX_PIXELS * 4), MAX_PIXELS);
  for (;;) {
    const blob = await compress(canvas);
    if (blob) return (free(canvas), blob);
    canvas = resize(canvas, canvas.width * canvas.height * 0.7);
  }
}

/** A picture, upright and at tile size. Only its pixels are copied: no place, date or camera. */
export async function readPicture(file: Blob, name: string): Promise<Card> {
  try {
    const picture = await decode(file);
    const ratio = +(picture.width / picture.height).toFixed(3);
    return { image: await addMedia(await shrink(picture)), ratio };
  } catch {
    throw refusal(/\.hei[cf]$/i.test(name) ? 'pictureHeic' : 'pictureBad');
  }
}

/** The part of a picture that a crop shows in a tile of this shape, as shares of the picture. */
export function cropBox({ x, y, zoom }: Crop, pictureRatio: number, tileRatio: number): DOMRect {
  const width = Math.min(1, tileRatio / pictureRatio) / zoom;
  const height = Math.min(1, pictureRatio / tileRatio) / zoom;
  const start = (middle: number, size: number): number =>
    Math.max(0, Math.min(1 - size, middle - size / 2));
  return new DOMRect(start(x, width), start(y, height), width, height);
}

/** Gives the address of the part. */
export async function cutPicture(file: Blob, crop: Crop, tileRatio: number): Promise<string> {
  const whole = await decode(file);
  const box = cropBox(crop, whole.width / whole.height, tileRatio);
  const part = document.createElement('canvas');
  part.width = Math.max(1, Math.round(box.width * whole.width));
  part.height = Math.max(1, Math.round(box.height * whole.height));
  const [left, top] = [box.x * whole.width, box.y * whole.height].map(Math.round);
  part.getContext('2d')!.drawImage(whole, -left!, -top!);
  free(whole);
  return addMedia(await shrink(part));
}
