// Bricks written as rows of characters, the top row first.
import type { PlacedBrick } from '../../../bricks/levels/level.ts';
import type { BrickEffect, ArenaDrop } from '../../kinds.ts';

type Spec = Pick<PlacedBrick, 'kind' | 'health' | 'colour'> & { effect?: BrickEffect; drop?: ArenaDrop };

const plain = (health: number): Spec => ({ kind: 'normal', health });
const holding = (drop: ArenaDrop): Spec => ({ ...plain(1), colour: 'blue', drop });

const LEGEND: Readonly<Record<string, Spec>> = {
  1: plain(1),
  2: plain(2),
  3: plain(3),
  4: plain(4),
  '#': { kind: 'solid', health: 1 },
  '*': { kind: 'explosive', health: 1 },
  h: { kind: 'healing', health: 2 },
  a: { ...plain(2), effect: 'accelerate' },
  d: { ...plain(2), effect: 'downfall' },
  s: { ...plain(1), effect: 'split' },
  B: holding('extra-ball'),
  P: holding('piercing'),
  X: holding('explosive'),
  Z: holding('slow'),
  W: holding('longer'),
  S: holding('split'),
  L: holding('life'),
  $: holding('points-1000'),
};

export function readRows(rows: readonly string[]): PlacedBrick[] {
  return rows.flatMap((text, row) =>
    Array.from(text).flatMap((character, column) => {
      if (character === '.') return [];
      const spec = LEGEND[character];
      if (!spec) throw new Error(`No brick is written "${character}".`);
      return { ...spec, column, row };
    }),
  );
}
