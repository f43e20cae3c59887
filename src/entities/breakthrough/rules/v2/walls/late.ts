// After the second guardian, and in endless play: shielders, healing bricks and armed sliders.
import type { WallPattern } from '../../breakthrough-rules.ts';
import { doors, slider, wallsFor } from './pattern.ts';

const wall = wallsFor({ from: 9, until: Infinity });

export const LATE_WALLS: readonly WallPattern[] = [
  wall(
    'castle',
    `
    2.2.2..2.2.2
    222222222222
    22*22B222*22
    21+111111+12
    1!11....11!1`,
  ),
  wall(
    'skull',
    `
    ..22222222..
    222222222222
    22*.2222.*22
    .222!22!222.
    ..1+1111o1..
    ..1.1..1.1..`,
  ),
  wall(
    'hedge',
    `
    222222222222
    2hh22X222hh2
    112hh22hh211
    1o11s11s11o1`,
    slider('1v1', 110),
  ),
  wall(
    'portcullis',
    `
    222222222222
    2*222S2222*2
    122122221221
    1!11+11v11!1`,
    slider('#.#.#.#', 60),
  ),
  wall(
    'hourglass',
    `
    222222222222
    .22*2222*22.
    ...22PB22...
    ...1+11+1...
    .1!111111!1.
    11v......v11`,
  ),
  wall(
    'maze',
    `
    222222222222
    2....2.....2
    2.##.2.##2.2
    2.*2...2*2.2
    12222B22+2.1
    1!11o1111!.1`,
  ),
  wall(
    'gunships',
    `
    222222222222
    22*22++22*22
    11s111111W11`,
    ...doors('2!', 80),
  ),
  wall(
    'spider',
    `
    2...2222...2
    .2.22**22.2.
    ..22222222..
    22.2+22S2.22
    1..1!11!1..1
    v..1....1..v`,
  ),
  wall(
    'pinball',
    `
    222222222222
    2*2......2*2
    22..#..#..22
    222......222
    1o22s22s22o1
    .!...+1...!.`,
  ),
  wall(
    'crown',
    `
    2..2.22.2..2
    22.222222.22
    222*2LB2*222
    122222222221
    1v1+1!11+1v1`,
  ),
  wall(
    'night train',
    `
    222222222222
    2X22*22*2222
    11+111111+11`,
    slider('2!2o2v', 90),
  ),
  wall(
    'lightning',
    `
    22222222....
    ...222*222..
    .....22P2222
    ..222*22+2.!
    122!22.v....
    1o1.........`,
  ),
];
