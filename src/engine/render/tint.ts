/** A colour as 0xRRGGBB, by which a sprite's own colours are multiplied. */
export type Tint = number;

export const NO_TINT: Tint = 0xffffff;

/** From '#rrggbb'. */
export const tintOf = (hex: string): Tint => Number.parseInt(hex.slice(1), 16);

export const hexOf = (tint: Tint): string => `#${tint.toString(16).padStart(6, '0')}`;
