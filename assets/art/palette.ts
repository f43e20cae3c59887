export const PALETTE = {
  ink: '#22254a',
  paper: '#fbf6e9',
  grid: '#cfe0ea',
  hopper: '#4a5fd9',
  green: '#86d04f',
  blue: '#58b7ee',
  yellow: '#ffd23f',
  orange: '#ff9f43',
  red: '#ef5350',
  pink: '#ff94b8',
  violet: '#9a7be8',
  brown: '#c8955c',
  white: '#ffffff',
  faded: '#666b8c',
} as const;

export type Colour = keyof typeof PALETTE;

export const FONT = 'Patrick Hand';

/** Blends two `#rrggbb` colours: an amount of 0 gives the first, 1 the second. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (hex: string, at: number) => parseInt(hex.slice(at, at + 2), 16);
  const blend = (at: number) => Math.round(channel(from, at) * (1 - amount) + channel(to, at) * amount);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, '0')).join('')}`;
}

export const lighter = (colour: string, amount: number): string => mix(colour, PALETTE.white, amount);
export const darker = (colour: string, amount: number): string => mix(colour, PALETTE.ink, amount);

export const STEEL = lighter(PALETTE.faded, 0.72);
