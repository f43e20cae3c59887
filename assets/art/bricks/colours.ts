import type { BrickColour, BrickKind } from '../../../src/entities/balls/kinds.ts';
import type { BrickSpec } from '../../../src/entities/balls/wall/brick-spec.ts';
import { lighter, PALETTE, STEEL } from '../palette.ts';

const COLOUR_OF_HEALTH: readonly BrickColour[] = [
  'yellow',
  'orange',
  'pink',
  'green',
  'blue',
  'violet',
  'brown',
];
const COLOUR_OF_KIND: Readonly<Partial<Record<BrickKind, string>>> = {
  solid: STEEL,
  wall: lighter(PALETTE.brown, 0.55),
  chaos: lighter(PALETTE.violet, 0.55),
  explosive: PALETTE.red,
  growing: PALETTE.green,
};

/** As '#rrggbb'. */
export function colourOfBrick({ kind, colour, health }: BrickSpec): string {
  if (colour) return PALETTE[colour];
  return COLOUR_OF_KIND[kind] ?? PALETTE[COLOUR_OF_HEALTH[health - 1] ?? 'yellow'];
}
