/** A colour as 0xRRGGBB, by which a sprite's own colours are multiplied. */
export type Tint = number;

export const NO_TINT: Tint = 0xffffff;

/** From '#rrggbb'. */
export const tintOf = (hex: string): Tint => Number.parseInt(hex.slice(1), 16);

export const hexOf = (tint: Tint): string => `#${tint.toString(16).padStart(6, '0')}`;

/** Whether its luma, by Rec. 601, is under half. */
export const isDark = (tint: Tint): boolean =>
  0.299 * (tint >> 16) + 0.587 * ((tint >> 8) & 0xff) + 0.114 * (tint & 0xff) < 128;
