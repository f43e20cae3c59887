import { springShoes } from '../effects/hopper-effects.ts';
import { arc } from '../rise.ts';
import type { Round } from './round.ts';

/** Lends spring shoes to a hopper that is far behind, so that one bad jump does not settle a round. */
export function lendShoes({ climb, rules }: Round): void {
  const { behind, bounce, ticks } = rules.catchUp;
  for (const { y, effects, motion } of climb.hoppers) {
    if (climb.leader.y - y < behind || effects.has('flattened')) continue;
    effects.apply(springShoes(ticks, arc(Math.round(motion.jump.height * bounce), motion.gravity)), climb);
  }
}
