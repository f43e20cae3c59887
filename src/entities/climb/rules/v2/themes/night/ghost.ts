import { approach, clamp, lerp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { normalise, scale, subtract } from '../../../../../../engine/sim/vec.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { moveOnPage, spit } from '../../../../behaviours/deeds.ts';
import type { Monster } from '../../../../monster.ts';
import { onPage } from '../../../../patrol.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';
import { blowOutLamps, isLit } from './light.ts';

const SIZE = { width: 130, height: 140 };
/** Pixels a tick, at the lowest and the highest difficulty. */
const DRIFT = { min: perTick(120), max: perTick(200) };
/** In the dark, it takes this long to uncover its eyes. */
const NERVE_TICKS = secondsToTicks(0.9);
/** The height on the page at which it appears. */
const HAUNT_HEIGHT = 820;
/** It blows only from this far above the hopper, so that there is room to dodge. */
const BLOWING_ROOM = 200;

const WISP: AttackRules = {
  variant: 'wisp',
  theme: 'night',
  enemy: 'ghost',
  width: 26,
  height: 26,
  warningTicks: 0,
  ticks: secondsToTicks(2.5),
  isSpent: true,
};

/** It drifts toward the hopper. In any light it hides its eyes, and can neither move nor hurt. */
const haunt: CourseBehaviour<Monster, { nerve: number; cameraY: number }> = {
  name: 'haunt',
  createState: () => ({ nerve: 0, cameraY: Infinity }),
  tick(ghost, world, state) {
    const { leader, cameraY, difficulty } = world;
    const scrolled = Math.max(0, cameraY - state.cameraY);
    state.cameraY = cameraY;
    if (ghost.y < cameraY || ghost.y > cameraY + PAGE_HEIGHT) {
      const { min, max } = onPage(SIZE.width);
      ghost.previousX = ghost.x = clamp(leader.x, min, max);
      ghost.previousY = ghost.y = cameraY + HAUNT_HEIGHT;
      state.nerve = 0;
    }
    const isPinned = isLit(ghost, world);
    state.nerve = isPinned || leader.isUntouchable ? 0 : approach(state.nerve, 1, 1 / NERVE_TICKS);
    ghost.harmless = state.nerve < 1;
    if (isPinned) return;
    const speed = lerp(DRIFT.min, DRIFT.max, difficulty);
    const isWaiting = ghost.harmless || ghost.act === 'winding';
    // While it waits it rises with the page, or the hopper would be past before it was ready.
    if (isWaiting) ghost.y += scrolled;
    else moveOnPage(ghost, scale(normalise(subtract(leader, ghost)), speed));
  },
};

/** From 0, when it hides from a light, to 1, when it moves and hurts. */
export const nerveOf = ({ behaviours }: Monster): number => behaviours.stateOf(haunt)?.nerve ?? 0;

const wisps = spit({ attack: WISP, speed: perTick(300), fan: [-1, 0, 1], ticks: secondsToTicks(0.4) });

/** It draws breath, blows out the lamps and sends wisps down the page. */
const blow = acts(
  { range: Infinity, windUpTicks: secondsToTicks(0.9), tracking: 0.4, restTicks: secondsToTicks(2.8) },
  {
    ...wisps,
    aim: ({ y, harmless }, { leader }) =>
      !harmless && y > leader.y + BLOWING_ROOM ? { x: leader.x, y: leader.y } : undefined,
    begin(ghost, world, course) {
      blowOutLamps(world);
      wisps.begin?.(ghost, world, course);
    },
  },
);

export const GHOST: MonsterRules = {
  variant: 'ghost',
  ...SIZE,
  fromHeight: 0,
  hits: Infinity,
  inset: 22,
  fearsShots: true,
  behaviours: [haunt, blow],
};
