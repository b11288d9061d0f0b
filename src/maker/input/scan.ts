// Finds the files of a backup by their own headers. That works where the list at the zip's end is
// lost, and takes little memory: zip.js needs 400 MB to list the photos of a 1 GB library.
// The layouts are those of the zip format's local file header and data descriptor.
import { Inflate, strFromU8, ZipPassThrough } from 'fflate';
import { bytesOf, type Bytes } from '../bytes.js';

const HEADER = 0x04034b50;
/** Follows a file whose header was written before its size was known. */
const DESCRIPTOR = 0x08074b50;
const END = 0x06054b50;
const END_BYTES = 22;
const HAS_DESCRIPTOR = 8;
/** In whatever folder, since a backup may have been unzipped and zipped again. */
const OWN_NAME = /(?:^|\/)((?:library|classes|classes-spare)\.json|(?:games|media)\/[\w.-]+)$/;

const WINDOW = 4e6;
/** Windows overlap by more than a header with its name. */
const OVERLAP = 2000;

export interface Scan {
  names: string[];
  /** Nothing for a file that is damaged or not there. */
  read(name: string): Promise<Bytes | undefined>;
  /** As much of a damaged file as can be unpacked. */
  remains(name: string): Promise<Bytes | undefined>;
}

interface Place {
  start: number;
  end?: number;
  sum?: number;
  isPacked: boolean;
}

function sumOf(bytes: Bytes): number {
  const file = Object.assign(new ZipPassThrough(''), { ondata() {} });
  file.push(bytes, true);
  return file.crc >>> 0;
}

/** Gives what comes before any damage. The step that meets it gives nothing. */
function inflate(packed: Bytes, step: number, room: { left: number }): Promise<Bytes> {
  const parts: BlobPart[] = [];
  const stream = new Inflate((part) => {
    parts.push(part as Bytes);
    room.left -= part.length;
  });
  try {
    for (let at = 0; at < packed.length && room.left > 0; at += step)
      stream.push(packed.subarray(at, at + step));
  } catch {
    // The check sum will tell.
  }
  return bytesOf(new Blob(parts));
}

async function findPlaces(zip: Blob): Promise<Map<string, Place>> {
  const places = new Map<string, Place>();
  let last: Place | undefined;
  for (let offset = 0; offset < zip.size; offset += WINDOW) {
    // The room after the file's end reads as zeros.
    const bytes = new Uint8Array(Math.min(WINDOW, zip.size - offset) + OVERLAP);
    bytes.set(await bytesOf(zip.slice(offset, offset + bytes.length)).catch(() => []));
    const view = new DataView(bytes.buffer);
    const short = (at: number): number => view.getUint16(at, true);
    const long = (at: number): number => view.getUint32(at, true);
    const own = bytes.subarray(0, -OVERLAP);
    for (let at = -1; (at = own.indexOf(HEADER & 0xff, at + 1)) >= 0;) {
      const here = offset + at;
      if (long(at) === DESCRIPTOR && last && long(at + 8) === here - last.start)
        Object.assign(last, { end: here, sum: long(at + 4) });
      if (long(at) !== HEADER) continue;
      const path = strFromU8(bytes.subarray(at + 30, at + 30 + short(at + 26)), true);
      const name = OWN_NAME.exec(path)?.[1];
      if (!name) continue;
      if (last) last.end ??= here;
      const start = here + 30 + path.length + short(at + 28);
      last = { start, isPacked: short(at + 8) > 0 };
      if (!(short(at + 6) & HAS_DESCRIPTOR))
        Object.assign(last, { end: start + long(at + 18), sum: long(at + 14) });
      if (!places.has(name)) places.set(name, last);
    }
  }
  return places;
}

/** A zip with a comment does not, and is whole all the same. */
export async function endsAsZip(zip: Blob): Promise<boolean> {
  const end = await zip.slice(-END_BYTES).arrayBuffer();
  return new DataView(end).getUint32(0, true) === END;
}

/** @param most The bytes that may be unpacked in all. */
export async function scanZip(zip: Blob, most: number): Promise<Scan> {
  const places = await findPlaces(zip);
  const room = { left: most };
  async function unpack(
    name: string,
    stepFor: (size: number) => number,
  ): Promise<Bytes | undefined> {
    const place = places.get(name);
    const data = place && (await bytesOf(zip.slice(place.start, place.end)).catch(() => undefined));
    return data && place.isPacked ? inflate(data, stepFor(data.length), room) : data;
  }
  return {
    names: [...places.keys()],
    async read(name) {
      const bytes = await unpack(name, () => 65_536);
      return bytes && sumOf(bytes) === places.get(name)!.sum ? bytes : undefined;
    },
    remains: (name) => unpack(name, (size) => Math.min(Math.max(16, size >> 10), 4096)),
  };
}
