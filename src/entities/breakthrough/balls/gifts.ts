// What the drops and effect bricks of Bricks do here.
import type { BallEffect } from '../../bricks/ball/ball-effect.ts';
import type { Ball } from '../../bricks/ball/ball.ts';
import { ACCELERATE } from '../../bricks/effects/ball/boost.ts';
import { DOWNFALL } from '../../bricks/effects/ball/downfall.ts';
import { EXPLOSIVE } from '../../bricks/effects/ball/explosive.ts';
import { SLOW } from '../../bricks/effects/ball/pace.ts';
import { PIERCING } from '../../bricks/effects/ball/piercing.ts';
import type { EffectName } from '../../bricks/kinds.ts';
import { HEART } from '../../climb/effects/catalogue.ts';
import type { BrickEffect, Gift } from '../kinds.ts';
import { loan } from '../perks/kit.ts';
import type { Run } from '../run.ts';

type Giver = (run: Run, balls: readonly Ball[]) => void;

const toBalls =
  (effect: BallEffect): Giver =>
  ({ court }, balls) => {
    for (const ball of balls) ball.effects.apply(effect, court);
  };

const GIVERS: Partial<Record<EffectName, Giver>> = {
  accelerate: toBalls(ACCELERATE),
  downfall: toBalls(DOWNFALL),
  piercing: toBalls(PIERCING),
  explosive: toBalls(EXPLOSIVE),
  slow: toBalls(SLOW),
  split({ court }, balls) {
    for (const ball of balls) court.split(ball);
  },
  'extra-ball'(run) {
    run.kit.effects.apply(loan('extra-ball', 'balls', 1), run);
    run.court.waiting.push(0);
  },
  longer: (run) => run.kit.effects.apply(loan('longer', 'headerWidth', 60), run),
  life: ({ hopper, climb }) => hopper.beatenBy ?? hopper.effects.apply(HEART, climb),
  'points-1000': (run) => run.addPoints(1000, run.hopper),
} satisfies Record<Gift | BrickEffect, Giver>;

/** What a ball can carry goes to `ball`, or else to every ball. */
export function give(run: Run, name: EffectName, ball?: Ball): void {
  const { x, y } = ball ?? run.hopper;
  run.emit({ type: 'effect-applied', name, x, y });
  GIVERS[name]?.(run, ball ? [ball] : [...run.court.balls]);
}
