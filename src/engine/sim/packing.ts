// Bytes as short text that is safe in an address: base64url of a CRC-32 and the deflated bytes that it covers.
import { base64urlnopad } from '@scure/base';
import { Deflate, deflateSync, Inflate } from 'fflate';
import { finish, type Chore } from './chore.ts';
import { crcWith } from './crc.ts';
import { lettersOf } from './link-text.ts';

const CHECKSUM_BYTES = 4;
/** Deflate expands about 1,000 times at most, so one chunk overshoots a limit by no more than 1 MB. */
const CHUNK_BYTES = 1024;
/** Packed in one step. A multiple of three bytes makes whole letters. */
const STEP_BYTES = 3 * 683;
/** Each step adds a few dozen bytes, so whatever might fit a link is deflated in one. */
const ONE_PIECE_BYTES = 4 * STEP_BYTES;
const TIGHTEST = { level: 9 } as const;

export class DamagedPackError extends Error {}
export class OversizedPackError extends Error {}

export const pack = (bytes: Uint8Array): string => finish(packing(bytes));

export function* packing(bytes: Uint8Array): Chore<string> {
  const deflated = yield* deflating(bytes);
  yield;
  const packed = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(packed.buffer).setInt32(0, deflated.reduce(crcWith, 0), true);
  packed.set(deflated, CHECKSUM_BYTES);
  let text = '';
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    yield;
    text += base64urlnopad.encode(packed.subarray(at, at + STEP_BYTES));
  }
  return text;
}

function* deflating(bytes: Uint8Array): Chore<Uint8Array> {
  yield;
  if (bytes.length <= ONE_PIECE_BYTES) return deflateSync(bytes, TIGHTEST);
  const chunks: Uint8Array[] = [];
  const deflater = new Deflate(TIGHTEST, (chunk) => chunks.push(chunk));
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    yield;
    const isLast = at + STEP_BYTES >= bytes.length;
    deflater.push(bytes.subarray(at, at + STEP_BYTES), isLast);
    // Or it would save the work up.
    if (!isLast) deflater.flush();
  }
  return joined(chunks);
}

/**
 * Reads the packed text that `text` begins with, however it was wrapped and whatever follows it.
 * Throws a DamagedPackError, or an OversizedPackError as soon as the bytes pass `maxBytes`.
 */
export function unpack(text: string, maxBytes: number): Uint8Array {
  const oversized = new OversizedPackError(`It holds more than the limit of ${maxBytes} bytes.`);
  const letters = lettersOf(text);
  // Even bytes that do not compress pack to less than this.
  if (letters.length > 2 * maxBytes + 32) throw oversized;

  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw oversized;
    chunks.push(chunk);
  });
  try {
    const deflated = verified(letters);
    for (let at = 0; at < deflated.length; at += CHUNK_BYTES) {
      inflater.push(deflated.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= deflated.length);
    }
  } catch (cause) {
    throw cause === oversized ? oversized : new DamagedPackError('It is cut off or damaged.', { cause });
  }
  return joined(chunks);
}

/** The deflated bytes. Only the checksum can tell where they end and other words begin, which takes one pass. */
function verified(letters: string): Uint8Array {
  const packed = base64urlnopad.decode(letters.padEnd(4 * Math.ceil(letters.length / 4), 'A'));
  const checksum = new DataView(packed.buffer, packed.byteOffset).getInt32(0, true);
  let [crc, end] = [0, 0];
  for (let at = CHECKSUM_BYTES; at < packed.length; at++) {
    crc = crcWith(crc, packed[at] ?? 0);
    if (crc === checksum && isSpeltOut(packed, at, letters)) end = at + 1;
  }
  if (end === 0) throw new Error('The checksum does not match.');
  return packed.subarray(CHECKSUM_BYTES, end);
}

/** Whether `letters` end the bytes at `last` as `pack` would. Three bytes make four letters. */
function isSpeltOut(packed: Uint8Array, last: number, letters: string): boolean {
  const group = Math.floor(last / 3);
  return letters.startsWith(base64urlnopad.encode(packed.subarray(3 * group, last + 1)), 4 * group);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
