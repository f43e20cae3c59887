// Between the first two guardians: shooters, hatchers, solid bricks and the first sliders.
import type { WallPattern } from '../../breakthrough-rules.ts';
import { doors, slider, wallsFor } from './pattern.ts';

const wall = wallsFor({ from: 5, until: 7 });

export const MIDDLE_WALLS: readonly WallPattern[] = [
  wall(
    'heart',
    `
    .222....222.
    22122..22122
    211*2222*112
    .2111L11112.
    ..v111111v..
    ....1!11....`,
  ),
  wall(
    'pillars',
    `
    22#222222#22
    21#11**11#12
    1B#111111#W1
    11.!1..1!.11`,
  ),
  wall(
    'nest',
    `
    222222222222
    1111s11s1111
    .111111111*.
    ..11o11o11..
    ....1111....`,
  ),
  wall(
    'tram',
    `
    222222222222
    21s122221S12
    11v111111!11`,
    slider('2##2', 90),
  ),
  wall(
    'attic',
    `
    222222222222
    1..........1
    1..........1
    22*222222*22
    1!111X1111v1`,
  ),
  wall(
    'zigzag',
    `
    2...22...22.
    22.2222.2222
    122211222112
    .1*1..1*1..1
    ..v....!....`,
  ),
  wall(
    'invader',
    `
    2..2....2..2
    222222222222
    21*122221*12
    1111B1111111
    1.!......!.1
    ...11..11...`,
  ),
  wall(
    'chequers',
    `
    2.2.2.2.2.2.
    .2.2.2.2.2.2
    2.s.2.*.2.P.
    .1.1.1.1.1.1
    1.v.1.o.1.v.`,
  ),
  wall(
    'barn doors',
    `
    222222222222
    11*11S111*11
    1v11111111v1`,
    ...doors('22', 60),
  ),
  wall(
    'fish',
    `
    ...2222....2
    .22111122.22
    21*1111122B2
    .2111s112.22
    ...!11v....2`,
  ),
  wall(
    'patrol boat',
    `
    222222222222
    122*2222*221
    1111W1111111`,
    slider('1!v1', 80),
  ),
];
