// Joins still WebP pictures into an animation: https://developers.google.com/speed/webp/docs/riff_container
import type { Size } from './studio.ts';

const HAS_ANIMATION = 0b10;
const REPLACES_THE_LAST_FRAME = 0b10;

function littleEndian(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([
    Buffer.from(name),
    littleEndian(body.length, 4),
    body,
    Buffer.alloc(body.length % 2),
  ]);
}

/** The chunk with an opaque, lossy picture's pixels. */
function pixelsOf(still: Buffer): Buffer {
  for (let at = 12; at < still.length;) {
    const size = still.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (still.toString('latin1', at, at + 4) === 'VP8 ') return still.subarray(at, end);
    at = end;
  }
  throw new RangeError('A frame is not a lossy WebP picture.');
}

/** It loops for ever. */
export function animatedWebp(stills: readonly Buffer[], { width, height }: Size, frameMs: number): Buffer {
  const size = [littleEndian(width - 1, 3), littleEndian(height - 1, 3)];
  const header = [
    Buffer.alloc(6),
    ...size,
    littleEndian(frameMs, 3),
    littleEndian(REPLACES_THE_LAST_FRAME, 1),
  ];
  return chunk(
    'RIFF',
    Buffer.from('WEBP'),
    chunk('VP8X', littleEndian(HAS_ANIMATION, 4), ...size),
    chunk('ANIM', Buffer.alloc(6)),
    ...stills.map((still) => chunk('ANMF', ...header, pixelsOf(still))),
  );
}
