// A sprite is one record of twelve floats, from which the vertex shader works out its four corners:
//
//   x, y, angle | width, height, tint | left, top, alpha | right, bottom, the other corners' alphas
//
// Instancing would hand each corner the record, but a browser that draws in software takes a draw call's time
// for every instance. So the vertices step through the records a quarter at a time, and each is given the three
// quarters to either side of its own, among which its whole record lies.

export const FLOATS_A_QUARTER = 3;
export const FLOATS_A_RECORD = 4 * FLOATS_A_QUARTER;
/** Spare floats at each end of the records, for the first vertex and the last to look at. */
export const MARGIN = 3 * FLOATS_A_QUARTER;
/** In place of the other corners' alphas, where all four are alike. */
export const EVEN_ALPHA = -1;

export const roomFor = (records: number): Float32Array<ArrayBuffer> =>
  new Float32Array(records * FLOATS_A_RECORD + 2 * MARGIN);

export const capacityOf = (records: Float32Array): number => (records.length - 2 * MARGIN) / FLOATS_A_RECORD;

const byteOf = (share: number): number => Math.round(Math.min(share, 1) * 255);

/** A byte each, as in a tint, which a float holds exactly. */
export const packAlphas = (upperRight: number, lowerLeft: number, lowerRight: number): number =>
  (byteOf(upperRight) << 16) | (byteOf(lowerLeft) << 8) | byteOf(lowerRight);
