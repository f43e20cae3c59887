import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { wrap, wrappedOffset } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { scale, subtract, type Vec } from '../../../../../../engine/sim/vec.ts';
import type { Attack } from '../../../../attack.ts';
import { acts, type Deed } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { spit } from '../../../../behaviours/deeds.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

/** It slides on its belly off one side of the page, in at the other, and home. */
const toboggan: Deed = {
  ticks: secondsToTicks(1.1),
  aim: ({ x, y }, { leader }) => ({ x: leader.x < x ? 0 : PAGE_WIDTH, y }),
  tick(penguin, _, { from, target }) {
    const x = from.x + Math.sign(target.x - from.x) * PAGE_WIDTH * penguin.actShare;
    const move = wrappedOffset(penguin.x, x, PAGE_WIDTH);
    penguin.x = wrap(x, PAGE_WIDTH);
    // So that its path in this tick never crosses the page.
    penguin.previousX = penguin.x - move;
  },
};

export const PENGUIN: MonsterRules = {
  variant: 'penguin',
  width: 92,
  height: 80,
  fromHeight: 0,
  hits: 2,
  inset: 22,
  behaviours: [
    acts({ range: 480, windUpTicks: secondsToTicks(0.9), restTicks: secondsToTicks(1.5) }, toboggan),
  ],
};

const FLING = { speed: perTick(900), ticks: secondsToTicks(1.6) };

/** It slows evenly, turns halfway through its time, and ends where it began. */
const boomerang: CourseBehaviour<Attack, { brake: Vec | null }> = {
  name: 'boomerang',
  createState: () => ({ brake: null }),
  tick(hat, _, state) {
    state.brake ??= scale(hat.velocity, 2 / (FLING.ticks + 1));
    hat.velocity = subtract(hat.velocity, state.brake);
  },
};

const TOP_HAT = deepFreeze<AttackRules>({
  variant: 'top-hat',
  theme: 'snow',
  enemy: 'snowman',
  width: 28,
  height: 22,
  warningTicks: 0,
  ticks: FLING.ticks,
  behaviours: [boomerang],
});

export const SNOWMAN: MonsterRules = {
  variant: 'snowman',
  width: 96,
  height: 112,
  fromHeight: 0,
  hits: 2,
  inset: 16,
  behaviours: [
    acts(
      { range: 480, windUpTicks: secondsToTicks(0.8), tracking: 0.5, restTicks: secondsToTicks(1.2) },
      spit({ attack: TOP_HAT, ...FLING }),
    ),
  ],
};
