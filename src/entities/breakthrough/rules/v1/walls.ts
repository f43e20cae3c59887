// The authored walls, in the characters of `legend.ts`. Each is laid as written or mirrored.
import { deepFreeze } from '../../../../engine/sim/clone.ts';

export interface WallPattern {
  readonly name: string;
  /** The numbers of the walls that it can be. */
  readonly from: number;
  readonly until: number;
  readonly rows: readonly string[];
}

const wall = (name: string, from: number, until: number, rows: string): WallPattern => ({
  name,
  from,
  until,
  rows: rows.trim().split(/\s+/),
});

export const WALL_PATTERNS: readonly WallPattern[] = deepFreeze([
  wall(
    'first lesson',
    1,
    1,
    `
    2221111222
    2211111122
    1111111111`,
  ),
  wall(
    'arch',
    2,
    3,
    `
    2222222222
    2212222122
    11B1111$11
    111....111`,
  ),
  wall(
    'fuse',
    2,
    3,
    `
    2222222222
    22*2222222
    1222122W21
    1111111111`,
  ),
  wall(
    'twins',
    2,
    3,
    `
    2222222222
    2122222212
    11s1221s11
    1111111111`,
  ),
  wall(
    'teeth',
    3,
    4,
    `
    2222222222
    2222222222
    1S1212121$
    2.2.2.2.2.`,
  ),
  wall(
    'pillars',
    4,
    9,
    `
    22#2222#22
    22#2222#22
    1112222111
    1B11111111
    111a11a111`,
  ),
  wall(
    'powder room',
    4,
    9,
    `
    3333223333
    23*2222*32
    2232222322
    1111L11111
    1111111111`,
  ),
  wall(
    'staircase',
    4,
    9,
    `
    3333332222
    22222P2233
    1111222222
    11Z111122.
    1d11d11...`,
  ),
  wall(
    'hedge',
    6,
    Infinity,
    `
    2222222222
    2hh2222hh2
    222hhhh222
    1X111111$1
    1111ss1111`,
  ),
  wall(
    'portcullis',
    6,
    Infinity,
    `
    3223223223
    2222222222
    2W22*22222
    1111111B11
    #..#..#..#`,
  ),
  wall(
    'hailstorm',
    7,
    Infinity,
    `
    2222222222
    3232323232
    22S2222L22
    1111111111
    d1a1dd1a1d`,
  ),
  wall(
    'vault',
    8,
    Infinity,
    `
    3333333333
    33*3333*33
    2222$$2222
    2P22222222
    11#1111#11`,
  ),
  wall(
    'chequers',
    8,
    Infinity,
    `
    3232323232
    2323232323
    32s2323s32
    2121B12121
    1212121212`,
  ),
]);
