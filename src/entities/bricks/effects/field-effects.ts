// The timed effects that the whole field carries. The rules give them their numbers.
import { rect } from '../../../engine/sim/collision/core.ts';
import { approach } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import type { DropKind } from '../../balls/kinds.ts';
import type { FieldEffect, Worth } from '../field.ts';

/** Changes only what the player sees. */
export const darkness = (ticks: number): FieldEffect => ({ name: 'darkness', ticks, stacking: 'refresh' });

/** Every brick that has no drop of its own drops `drop`. */
export const goldShower = (ticks: number, drop: DropKind): FieldEffect => ({
  name: 'gold-shower',
  ticks,
  stacking: 'refresh',
  spareDrop: () => drop,
});

export const floor = (
  ticks: number,
  { top, thickness }: { top: number; thickness: number },
): FieldEffect => ({
  name: 'floor',
  ticks,
  stacking: 'refresh',
  solid: {
    surface: 'floor',
    shape: rect({ x: 0, y: top - thickness }, { x: PAGE_WIDTH, y: thickness }),
    // A ball that is already past it falls on.
    blocks: ({ bottom }) => bottom > top - 1,
  },
});

/** Pulls good drops, or bad ones, sideways to the paddle at `speed` pixels a second. */
export const magnet = (name: string, ticks: number, pulls: Worth, speed: number): FieldEffect => ({
  name,
  group: 'magnet',
  ticks,
  stacking: 'replace',
  tick(field) {
    for (const drop of field.drops) {
      if (field.worthOf(drop.variant) === pulls) drop.x = approach(drop.x, field.paddle.x, perTick(speed));
    }
  },
});
