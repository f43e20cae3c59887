import { deepFreeze } from '../../../../../../engine/sim/clone.ts';
import { lerp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { acts } from '../../../../behaviours/acts.ts';
import { isOnStation, station } from '../../../../behaviours/station.ts';
import type { ClimbWorld } from '../../../../world.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';

const LANES = [30, 90, 150, 210, 270, 330, 390, 450, 510];
/** From the gap's middle to the nearest snowball, at the lowest and the highest difficulty. */
const GAP = { easy: 240, hard: 185 };
/** Snowballs set out this far below its centre. */
const MOUTH = 55;
const ROLL = { x: 0, y: -perTick(260) };
/** The gap opens over the first platform that is this far above the hopper, where it will meet the wave. */
const LEAD = 400;

const SNOWBALL = deepFreeze<AttackRules>({
  variant: 'snowball',
  theme: 'snow',
  enemy: 'avalanche',
  width: 36,
  height: 36,
  warningTicks: 0,
  ticks: secondsToTicks(2.5),
  gravity: 1 / 24,
  isSpent: true,
});

/** The x of each snowball in a wave whose gap is at `gapX`. */
export const waveAround = (gapX: number, { difficulty }: Pick<ClimbWorld, 'difficulty'>): number[] =>
  LANES.filter((x) => Math.abs(x - gapX) >= lerp(GAP.easy, GAP.hard, difficulty));

/** A row of snowballs across the page, with one gap. */
const release = acts(
  { range: Infinity, windUpTicks: secondsToTicks(1.2), restTicks: secondsToTicks(3.2) },
  {
    ticks: secondsToTicks(0.6),
    aim(avalanche, world) {
      const { platforms, leader } = world;
      const { x } = platforms.find(({ y }) => y > leader.y + LEAD) ?? leader;
      return isOnStation(world) ? { x, y: avalanche.y } : undefined;
    },
    begin(_, world, { from, target }) {
      for (const x of waveAround(target.x, world)) world.attack(SNOWBALL, { x, y: from.y - MOUTH }, ROLL);
    },
  },
);

export const AVALANCHE: MonsterRules = {
  variant: 'avalanche',
  width: PAGE_WIDTH,
  height: 150,
  fromHeight: 0,
  hits: Infinity,
  inset: 20,
  behaviours: [station(830), release],
};
