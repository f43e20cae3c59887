import type { Legend } from '../../barrier/legend.ts';
import { LEGEND_1 } from '../v1/legend.ts';

export const LEGEND_2: Legend = {
  ...LEGEND_1,
  v: { kind: 'normal', health: 2, colour: 'violet', attacker: 'dripper' },
  '!': { kind: 'normal', health: 2, colour: 'red', attacker: 'shooter' },
  o: { kind: 'normal', health: 3, colour: 'brown', attacker: 'hatcher' },
  '+': { kind: 'normal', health: 2, colour: 'blue', attacker: 'shielder' },
};
