import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { puddles, rebounds } from '../../../balls/index.ts';
import { atHopper, atPlatform, atSource, dropped, fromSide, overHopper } from '../../attacks/aims.ts';
import { cuts, falls, floods, hides, prowls, shields } from '../../attacks/deeds.ts';
import type { Attack } from '../../attacks/threat.ts';
import type { AttackName } from '../../kinds.ts';
import type { AttackerRules } from '../loop-rules.ts';

const threat = (name: AttackName, [width, height]: [number, number], warning: number, life: number) => ({
  name,
  width,
  height,
  warningTicks: secondsToTicks(warning),
  lifeTicks: secondsToTicks(life),
});

/** A column from the floor to just under a guardian. */
const COLUMN = 460;

export const ATTACKS_2: Readonly<Record<AttackName, Attack>> = {
  drip: { ...threat('drip', [24, 32], 0.8, 4), aim: dropped(60), ...falls(520) },
  dart: { ...threat('dart', [24, 24], 0.9, 4), aim: atHopper(400) },
  hatchling: { ...threat('hatchling', [52, 40], 1, 7), isSoft: true, aim: dropped(170), ...prowls(130, 80) },
  shield: { ...threat('shield', [135, 84], 0.7, 4), isHarmless: true, aim: atSource, ...shields },

  snip: {
    ...threat('snip', [120, 40], 1.1, 0.3),
    isHarmless: true,
    aim: atPlatform(2),
    ...cuts(secondsToTicks(2.5)),
  },
  bubble: {
    ...threat('bubble', [44, 44], 0.7, 6),
    isSoft: true,
    aim: dropped(130, [-110, 110]),
    ...rebounds,
  },
  slime: { ...threat('slime', [40, 30], 0.9, 3), aim: atHopper(330), ...puddles(70) },
  shell: { ...threat('shell', [76, 76], 1.1, 2), aim: fromSide('far', 38, 38, 300), ...hides },
  spit: { ...threat('spit', [30, 30], 0.9, 4), aim: atHopper(380, [-210, 0, 210]) },
  tail: { ...threat('tail', [250, 56], 1.1, 0.6), aim: fromSide('near', 125, 28, 0) },
  feather: { ...threat('feather', [26, 44], 1.1, 4), aim: overHopper(COLUMN, [-70, 0, 70], 260) },
  glare: { ...threat('glare', [56, COLUMN], 1.1, 1.2), aim: fromSide('near', 28, COLUMN / 2, 190) },
  stinger: { ...threat('stinger', [22, COLUMN - 120], 1.2, 0.8), aim: overHopper(COLUMN / 2 + 60, [0, 270]) },
  spark: { ...threat('spark', [26, 26], 1, 3), aim: dropped(300, [-260, 0, 260]), ...rebounds },
  tentacle: { ...threat('tentacle', [120, COLUMN], 1, 0.45), aim: overHopper(COLUMN / 2) },
  squirt: {
    ...threat('squirt', [34, 34], 0.8, 4),
    aim: atHopper(240, [-230, 0, 230]),
    ...falls(240),
    ...floods(6, 70),
  },
};

const every = (min: number, max: number) => ({ min: secondsToTicks(min), max: secondsToTicks(max) });

export const ATTACKERS_2: AttackerRules = {
  dripper: { attack: ATTACKS_2.drip, restTicks: every(2, 4) },
  shooter: { attack: ATTACKS_2.dart, restTicks: every(3, 4.5) },
  hatcher: { attack: ATTACKS_2.hatchling, restTicks: every(3, 5) },
  shielder: { attack: ATTACKS_2.shield, restTicks: every(2.5, 3.5) },
};
