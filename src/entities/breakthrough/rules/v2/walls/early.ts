// Before the first guardian. The first wall is harmless, and the next two only drip.
import type { WallPattern } from '../../breakthrough-rules.ts';
import { slider, wallsFor } from './pattern.ts';

const first = wallsFor({ from: 1, until: 1 });
const wall = wallsFor({ from: 2, until: 3 });

export const EARLY_WALLS: readonly WallPattern[] = [
  first(
    'first lesson',
    `
    111111111111
    1111....1111
    11........11`,
  ),
  first(
    'bunting',
    `
    111111111111
    111.1111.111
    .1...11...1.`,
  ),
  first(
    'smile',
    `
    111111111111
    .1111**1111.
    ....1111....`,
  ),
  wall(
    'gutter',
    `
    222222222222
    11111B111111
    11v111111v11`,
  ),
  wall(
    'arch',
    `
    222222222222
    2111*11*1112
    11v1....1v11
    111......111`,
  ),
  wall(
    'fuse',
    `
    222222222222
    1*1*1*111111
    111111*1*1W1
    .v........v.`,
  ),
  wall(
    'icicles',
    `
    222222222222
    11s111111s11
    1.1.1..1.1.1
    v...1..1...v`,
  ),
  wall(
    'ramp',
    `
    222222222222
    1111111S1111
    111*1111v...
    11v11.......
    11..........`,
  ),
  wall(
    'cloud',
    `
    ..22222222..
    221111111122
    111B1111*111
    .1v1.11.1v1.`,
  ),
  wall(
    'washing line',
    `
    222222222222
    111P11111111
    11.11..11.11
    1v.11..11.v1`,
  ),
  wall(
    'ferry',
    `
    222222222222
    1v11*11*11v1`,
    slider('1B11', 70),
  ),
];
