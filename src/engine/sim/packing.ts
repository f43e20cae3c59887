// Bytes as short text that is safe in an address: base64url of a CRC-32 and the deflated bytes that it covers.
import { base64urlnopad } from '@scure/base';
import { deflateSync, gzipSync, Inflate } from 'fflate';

const CHECKSUM_BYTES = 4;
/** Deflate expands about 1,000 times at most, so one chunk overshoots a limit by no more than 1 MB. */
const CHUNK_BYTES = 1024;

export class DamagedPackError extends Error {}
export class OversizedPackError extends Error {}

export function pack(bytes: Uint8Array): string {
  const deflated = deflateSync(bytes, { level: 9 });
  return base64urlnopad.encode(Uint8Array.from([...checksum(deflated), ...deflated]));
}

/** Throws a DamagedPackError, or an OversizedPackError as soon as the bytes pass `maxBytes`. */
export function unpack(text: string, maxBytes: number): Uint8Array {
  const oversized = new OversizedPackError(`It holds more than the limit of ${maxBytes} bytes.`);
  // Even bytes that do not compress pack to less than this.
  if (text.length > 2 * maxBytes + 32) throw oversized;

  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > maxBytes) throw oversized;
    chunks.push(chunk);
  });
  try {
    const deflated = verified(base64urlnopad.decode(text));
    for (let at = 0; at < deflated.length; at += CHUNK_BYTES) {
      inflater.push(deflated.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= deflated.length);
    }
  } catch (cause) {
    throw cause === oversized ? oversized : new DamagedPackError('It is cut off or damaged.', { cause });
  }
  return joined(chunks, size);
}

/** fflate offers its CRC-32 only as part of a gzip trailer. */
const checksum = (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { level: 0, mtime: 0 }).subarray(-8, -4);

function verified(packed: Uint8Array): Uint8Array {
  const deflated = packed.subarray(CHECKSUM_BYTES);
  if (deflated.length > 0 && checksum(deflated).every((byte, at) => byte === packed[at])) return deflated;
  throw new Error('The checksum does not match.');
}

function joined(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
