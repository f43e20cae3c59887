// Reads a picture's size from its header, so that a vast one is refused before it is decoded.
export const MAX_PICTURE_MEGABYTES = 20;
export const MAX_PICTURE_MEGAPIXELS = 50;

type Size = readonly [width: number, height: number];

/** Of a PNG, JPEG, GIF, WebP or BMP file. Undefined for anything else, or if it is cut off. */
export function pictureSize(bytes: ArrayBuffer): Size | undefined {
  const view = new DataView(bytes);
  const opening = String.fromCharCode(...new Uint8Array(bytes.slice(0, 16)));
  try {
    if (opening.startsWith('\x89PNG')) return [view.getUint32(16), view.getUint32(20)];
    if (opening.startsWith('GIF8')) return [view.getUint16(6, true), view.getUint16(8, true)];
    if (opening.startsWith('BM'))
      return [Math.abs(view.getInt32(18, true)), Math.abs(view.getInt32(22, true))];
    if (opening.startsWith('WEBP', 8)) return webpSize(view, opening.slice(12));
    return opening.startsWith('\xff\xd8') ? jpegSize(view) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

const BITS_14 = 0x3fff;

function webpSize(view: DataView, chunk: string): Size {
  if (chunk === 'VP8 ') return [view.getUint16(26, true) & BITS_14, view.getUint16(28, true) & BITS_14];
  if (chunk === 'VP8X') return [(view.getUint32(23, true) >>> 8) + 1, (view.getUint32(26, true) >>> 8) + 1];
  const packed = view.getUint32(21, true);
  return [(packed & BITS_14) + 1, ((packed >>> 14) & BITS_14) + 1];
}

/** Among the markers of frames lie three of tables. */
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

function jpegSize(view: DataView): Size | undefined {
  for (let at = 2; view.getUint8(at) === 0xff;) {
    const marker = view.getUint8(at + 1);
    if (isFrame(marker)) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    // A marker may be padded with more of its first byte.
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}
