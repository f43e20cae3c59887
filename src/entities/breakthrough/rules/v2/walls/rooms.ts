// Behind a fork. A hard wall is thick and well armed. A bonus wall is soft, and never attacks.
import type { WallPattern } from '../../breakthrough-rules.ts';
import { doors, slider, wallsFor } from './pattern.ts';

const early = wallsFor({ from: 2, until: 5, room: 'hard' });
const hard = wallsFor({ from: 6, until: Infinity, room: 'hard' });
const bonus = wallsFor({ from: 2, until: Infinity, room: 'bonus' });

export const ROOM_WALLS: readonly WallPattern[] = [
  early(
    'watchtowers',
    `
    222222222222
    222*2222*222
    2222B2222222
    1!1..vv..1!1`,
  ),
  early(
    'hen house',
    `
    222222222222
    22*222222*22
    1222s22s2221
    .1o1.11.1o1.`,
    slider('##', 80),
  ),
  early(
    'rain cloud',
    `
    .2222222222.
    222*2222*222
    2222222S2222
    v11v1111v11v`,
  ),
  hard(
    'battery',
    `
    333333333333
    22*222222*22
    2222B22s2222
    22+222222+22
    1!1!1..1!1!1`,
  ),
  hard(
    'vault',
    `
    333333333333
    3#2*2222*2#3
    2#222PB222#2
    222+2222+222
    1!1v1o11v1!1`,
    slider('#2#', 100),
  ),
  hard(
    'hive',
    `
    ..33333333..
    332*2222*233
    222222S22222
    .2o22+222o2.
    ..v.1!!1.v..`,
  ),
  hard(
    'jaws',
    `
    333333333333
    2*22X22222*2
    222222222222
    2!2+2vv2+2!2`,
    ...doors('#v', 70),
  ),
  hard(
    'dreadnought',
    `
    333333333333
    222*2222*222
    22s222222B22
    1v11+11+11v1`,
    slider('#!2o2!#', 60),
  ),
  bonus(
    'star',
    `
    .....11.....
    111111111111
    .111*11*111.
    ..11sB1s11..
    .1111..1111.
    111......111`,
  ),
  bonus(
    'powder keg',
    `
    111111111111
    1*11*11*11*1
    111111111111
    11*11*1*11*1
    111S1111B111`,
  ),
  bonus(
    'cake',
    `
    ..1..11..1..
    ..1..**..1..
    .1111111111.
    .11s1111s11.
    111111111111
    1B111P1111W1`,
  ),
  bonus(
    'sweet trolley',
    `
    111111111111
    11*111111*11
    111111111111
    1s11111111s1`,
    slider('SBX1', 90),
  ),
  bonus(
    'butterfly',
    `
    111......111
    1*111..111*1
    11s111111s11
    .1111BS1111.
    11*11..11*11
    111......111`,
  ),
];
