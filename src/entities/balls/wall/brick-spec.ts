// Bricks as plain data, as levels and wall patterns give them.
import type { BrickColour, BrickKind, DropKind, EffectName } from '../kinds.ts';

export const MAX_HEALTH = 7;

export interface BrickSpec {
  readonly kind: BrickKind;
  /** Hits, from 1 to MAX_HEALTH. */
  readonly health: number;
  /** Without one, it is coloured by its health. */
  readonly colour?: BrickColour;
  readonly effect?: EffectName;
}

/** A brick in its cell. Columns count from the left and rows from the top, both from 0. */
export interface PlacedBrick extends BrickSpec {
  readonly column: number;
  readonly row: number;
  readonly drop?: DropKind;
}

export interface CellSize {
  readonly width: number;
  readonly height: number;
}
