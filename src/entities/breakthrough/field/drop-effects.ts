// What the drops and effect bricks of Bricks do here.
import type { BallEffect } from '../../balls/ball-effect.ts';
import type { Ball } from '../../balls/ball.ts';
import { ACCELERATE } from '../../bricks/effects/ball/boost.ts';
import { DOWNFALL } from '../../bricks/effects/ball/downfall.ts';
import { EXPLOSIVE } from '../../bricks/effects/ball/explosive.ts';
import { SLOW } from '../../bricks/effects/ball/pace.ts';
import { PIERCING } from '../../bricks/effects/ball/piercing.ts';
import type { EffectName } from '../../balls/kinds.ts';
import { HEART } from '../../climb/effects/hopper-effects.ts';
import type { BrickEffect, ArenaDrop } from '../kinds.ts';
import { loan } from '../perks/kit.ts';
import type { BreakthroughWorld } from '../world.ts';

type Giver = (world: BreakthroughWorld, balls: readonly Ball[]) => void;

const toBalls =
  (effect: BallEffect): Giver =>
  ({ field }, balls) => {
    for (const ball of balls) ball.effects.apply(effect, field);
  };

const GIVERS: Partial<Record<EffectName, Giver>> = {
  accelerate: toBalls(ACCELERATE),
  downfall: toBalls(DOWNFALL),
  piercing: toBalls(PIERCING),
  explosive: toBalls(EXPLOSIVE),
  slow: toBalls(SLOW),
  split({ field }, balls) {
    for (const ball of balls) field.split(ball);
  },
  'extra-ball'(world) {
    world.kit.effects.apply(loan('extra-ball', 'balls', 1), world);
    world.field.waiting.push(0);
  },
  longer: (world) => world.kit.effects.apply(loan('longer', 'headerWidth', 60), world),
  life: ({ hopper, climb }) => hopper.beatenBy ?? hopper.effects.apply(HEART, climb),
  'points-1000': (world) => world.addPoints(1000, world.hopper),
} satisfies Record<ArenaDrop | BrickEffect, Giver>;

/** What a ball can carry goes to `ball`, or else to every ball. */
export function give(world: BreakthroughWorld, name: EffectName, ball?: Ball): void {
  const { x, y } = ball ?? world.hopper;
  world.emit({ type: 'effect-applied', name, x, y });
  GIVERS[name]?.(world, ball ? [ball] : [...world.field.balls]);
}
