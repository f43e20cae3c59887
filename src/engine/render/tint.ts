/** A colour as 0xRRGGBB, by which a sprite's own colours are multiplied. */
export type Tint = number;

export const NO_TINT: Tint = 0xffffff;

/** From '#rrggbb'. */
export const tintOf = (hex: string): Tint => Number.parseInt(hex.slice(1), 16);

export const hexOf = (tint: Tint): string => `#${tint.toString(16).padStart(6, '0')}`;

/** The four bytes of a vertex colour, in memory order: red, green, blue, alpha. */
export const packColour = (tint: Tint, alpha: number): number =>
  (tint >>> 16) | (tint & 0xff00) | ((tint & 0xff) << 16) | ((Math.min(alpha, 1) * 255) << 24);
