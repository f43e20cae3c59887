import type { DropKind } from '../../../balls/index.ts';
import type { Legend } from '../../barrier/legend.ts';

const plain = (health: number): Legend[string] => ({ kind: 'normal', health });
const holding = (drop: DropKind): Legend[string] => ({ ...plain(1), colour: 'blue', drop });

export const LEGEND_1: Legend = {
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
