// fflate inflates. Its unzipSync checks neither sizes nor checksums, so a damaged picture would
// pass and a bomb that lies about its size would hang the page: hence the directory is read here.
import { Inflate } from 'fflate';

export interface Entry {
  name: string;
  /** Unpacked, as the archive claims. `read` never unpacks much more. */
  size: number;
  /** Encrypted, or packed by a method other than Deflate. */
  locked: boolean;
  /** Gives nothing if the file is damaged. */
  read(): Uint8Array<ArrayBuffer> | undefined;
}

const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];

/** Deflate grows at most about a thousandfold, so a step yields at most 16 MB. */
const STEP = 16_384;

/**
 * More than the largest block needs.
 * Past the stream's end, fflate would copy all the rest anew at each step.
 */
const MAX_IDLE_STEPS = 8;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = CRC_TABLE[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

/** Throws as soon as there is more than `size`. */
function inflate(packed: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0, idle = 0; at < packed.length && idle < MAX_IDLE_STEPS; at += STEP) {
    const before = filled;
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    idle = filled > before ? 0 : idle + 1;
  }
  return bytes;
}

/** A read past the end throws a RangeError, which here means damage. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readDirectory(zip: Uint8Array): Entry[] | undefined {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;

  // Only a comment, of up to 64 kB, follows the end record.
  let end = zip.length - 22;
  while (u32(end) !== END) if (--end < zip.length - 22 - 0xffff) return undefined;
  const end64 = end >= 20 && u32(end - 20) === END_64_LOCATOR && u64(end - 12);
  const count = end64 ? u64(end64 + 32) : u16(end + 10);
  let at = end64 ? u64(end64 + 48) : u32(end + 16);

  const names = new TextDecoder();
  const entries: Entry[] = [];
  let packedTotal = 0;
  while (entries.length < count) {
    if (u32(at) !== DIRECTORY_ENTRY) return undefined;
    const [flags, method, crc] = [u16(at + 8), u16(at + 10), u32(at + 16)];
    const nameEnd = at + 46 + u16(at + 28);
    const extraEnd = nameEnd + u16(at + 30);

    // Extra field 1 holds, in this order, those of the numbers that were marked as too big.
    let extra = nameEnd;
    while (extra < extraEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    const wide = (value: number): number => (value === IN_ZIP_64 ? u64((extra += 8) - 4) : value);
    const [size, packedSize, header] = [wide(u32(at + 24)), wide(u32(at + 20)), wide(u32(at + 42))];

    // Files that share their bytes could make a small archive endless work.
    if ((packedTotal += packedSize) > zip.length) return undefined;
    entries.push({
      name: names.decode(zip.subarray(at + 46, nameEnd)),
      size,
      locked: Boolean(flags & 1) || (method !== STORED && method !== DEFLATED),
      read: () =>
        unlessDamaged(() => {
          const start = header + 30 + u16(header + 26) + u16(header + 28);
          const packed = zip.subarray(start, start + packedSize);
          const bytes = method === STORED ? new Uint8Array(packed) : inflate(packed, size);
          return bytes.length === size && crc32(bytes) === crc ? bytes : undefined;
        }),
    });
    at = extraEnd + u16(at + 32);
  }
  return entries;
}

/** Lists a zip archive without unpacking it. Gives nothing if it is damaged. */
export const listZip = (zip: Uint8Array): Entry[] | undefined =>
  unlessDamaged(() => readDirectory(zip));
