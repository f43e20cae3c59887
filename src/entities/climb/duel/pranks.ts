// What each prank does once it is thrown. The numbers are in the rule set.
import { lerp, wrap, wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Hopper } from '../hopper.ts';
import { isStep, type Platform } from '../platform.ts';
import { arc } from '../rise.ts';
import type { PrankRules } from './duel-rules.ts';
import type { Prank } from './prank.ts';
import type { Round } from './round.ts';
import { touches } from './touches.ts';

type Terms = Pick<PrankRules, 'size' | 'warningTicks'>;

/** How far a weight must overlap a hopper, in pixels. */
const WEIGHT_INSET = 14;

function hit(prank: Prank, round: Round, { player: victim } = prank.victim): void {
  const { variant, thrower, x, y } = prank;
  prank.gone = true;
  round.emit({ type: 'prank-hit', player: thrower.player, victim, variant, x, y });
}

function miss(prank: Prank, round: Round): void {
  const { player, x, y } = prank.victim;
  prank.gone = true;
  round.emit({ type: 'prank-dodged', player, variant: prank.variant, x, y });
}

/** Brings it to its victim when `ticks` have passed since the throw, and keeps it there. */
function closeIn(prank: Prank, ticks: number): void {
  const { x, y } = prank.victim;
  const share = 1 / Math.max(1, ticks - prank.ticks + 1);
  const way = wrappedOffset(prank.x, x, PAGE_WIDTH) * share;
  prank.x = wrap(prank.x + way, PAGE_WIDTH);
  prank.previousX = prank.x - way;
  prank.y = lerp(prank.y, y, share);
}

interface WeightTerms extends Terms {
  /** It follows its victim for this much of the warning. */
  readonly aimTicks: number;
  readonly speed: number;
  /** A hopper under it jumps only this share as high, for `flatTicks`. */
  readonly flatJump: number;
  readonly flatTicks: number;
}

/** It hangs at the top of the page, and then drops on whoever is under it. */
export function weight({ aimTicks, speed, flatJump, flatTicks, ...terms }: WeightTerms): PrankRules {
  const hangsAt = PAGE_HEIGHT - terms.size;
  const flatten = (hopper: Hopper, { climb }: Round): void => {
    const { jump, gravity } = hopper.motion;
    const low = arc(Math.round(jump.height * flatJump), gravity);
    hopper.stall();
    hopper.effects.end(climb, (effect) => effect.jump !== undefined);
    hopper.effects.apply({ name: 'flattened', ticks: flatTicks, stacking: 'refresh', jump: low }, climb);
  };
  return {
    ...terms,
    variant: 'weight',
    ticks: terms.warningTicks + Math.ceil(PAGE_HEIGHT / speed),
    tick(prank, round) {
      const { cameraY, hoppers } = round.climb;
      if (prank.ticks <= aimTicks) closeIn(prank, aimTicks / 2);
      prank.y = cameraY + hangsAt - speed * Math.max(0, prank.ticks - terms.warningTicks);
      if (prank.isWarning) return;
      for (const hopper of hoppers) {
        if (hopper.isUntouchable || !touches(prank, hopper, WEIGHT_INSET)) continue;
        flatten(hopper, round);
        hit(prank, round, hopper);
      }
      if (!prank.gone && prank.ticks === prank.rules.ticks) miss(prank, round);
    },
  };
}

const highestStepUpTo = (platforms: readonly Platform[], height: number): Platform | undefined =>
  platforms.filter(({ rules, top }) => isStep(rules) && top <= height).sort((a, b) => b.top - a.top)[0];

/** They mark the next `steps` of the victim's best route, and then cut them out for `goneTicks`. */
export const scissors = ({
  steps,
  goneTicks,
  ...terms
}: Terms & { steps: number; goneTicks: number }): PrankRules => ({
  ...terms,
  variant: 'scissors',
  ticks: terms.warningTicks,
  thrown({ victim, marked }, { climb }) {
    let apex = victim.bottom + victim.riseLeft;
    for (let count = 0; count < steps; count++) {
      const step = highestStepUpTo(climb.platforms, apex);
      if (!step || marked.includes(step)) return;
      marked.push(step);
      apex = step.top + victim.jump.height;
    }
  },
  tick(prank, round) {
    closeIn(prank, terms.warningTicks);
    if (prank.isWarning) return;
    for (const step of prank.marked) round.climb.burst(step, goneTicks);
    hit(prank, round);
  },
});

/** It closes in, and swaps its victim's left and right for `dizzyTicks`. A dive ducks it. */
export const whirl = ({ dizzyTicks, ...terms }: Terms & { dizzyTicks: number }): PrankRules => ({
  ...terms,
  variant: 'whirl',
  ticks: terms.warningTicks,
  tick(prank, round) {
    const { victim } = prank;
    closeIn(prank, terms.warningTicks / 3);
    if (victim.isDiving) miss(prank, round);
    if (prank.gone || prank.isWarning) return;
    victim.effects.apply({ name: 'dizzy', ticks: dizzyTicks, stacking: 'refresh' }, round.climb);
    hit(prank, round);
  },
});

/** It sticks to its victim, and takes a heart when its `ticks` are up. A touch passes it on. */
export const bomb = ({ restTicks, ...terms }: Terms & { ticks: number; restTicks: number }): PrankRules => ({
  ...terms,
  variant: 'bomb',
  tick(prank, round) {
    const { thrower, victim, ticks } = prank;
    closeIn(prank, terms.warningTicks);
    if (ticks === terms.ticks) {
      if (round.climb.hurt(victim, prank, 'ink')) hit(prank, round);
      else miss(prank, round);
    }
    if (prank.gone || ticks - prank.passedAt < restTicks || !touches(thrower, victim)) return;
    [prank.thrower, prank.victim, prank.passedAt] = [victim, thrower, ticks];
    round.emit({ type: 'bomb-passed', player: victim.player, x: prank.x, y: prank.y });
  },
});
