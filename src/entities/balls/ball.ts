import { circle, type Circle } from '../../engine/sim/collision/core.ts';
import { Effects } from '../../engine/sim/effects.ts';
import { Entity } from '../../engine/sim/entity.ts';
import { UP, type Vec } from '../../engine/sim/vec.ts';
import type { BallEffect } from './ball-effect.ts';
import type { BallWorld } from './ball-world.ts';
import { steepen, turn } from './direction.ts';

/** The gap, in pixels, that a ball keeps from what it touches, so that rounding never puts it inside. */
export const SKIN = 1e-3;

export class Ball extends Entity {
  readonly kind = 'ball';
  readonly effects = new Effects<Ball, BallWorld, BallEffect>(this);
  /** Of unit length. */
  direction: Vec = UP;
  /** Hits that did damage since the chain was last reset. */
  chain = 0;
  /** Rebounds since it last broke a brick or met the paddle. */
  idleRebounds = 0;

  constructor(
    id: number,
    { x, y }: Vec,
    readonly radius: number,
    /** Pixels a second, before effects. */
    public baseSpeed: number,
  ) {
    super(id, x, y, 2 * radius, 2 * radius);
  }

  /** 'held' while it is held, or else the name of its newest effect. */
  get variant(): string {
    const newest = this.effects.running.findLast(({ effect }) => !effect.keepsVariant);
    return this.held ? 'held' : (newest?.effect.name ?? 'normal');
  }

  get held(): boolean {
    return this.effects.running.some(({ effect }) => effect.holds);
  }

  get shape(): Circle {
    return circle(this, this.radius);
  }

  /** Pixels a second. */
  get speed(): number {
    let fastest = 1;
    let slowest = 1;
    let boost = 0;
    let maxBoost = 0;
    for (const { effect, amount } of this.effects.running) {
      fastest = Math.max(fastest, effect.speedFactor ?? 1);
      slowest = Math.min(slowest, effect.speedFactor ?? 1);
      if (effect.maxBoost === undefined) continue;
      boost += amount;
      maxBoost = Math.max(maxBoost, effect.maxBoost);
    }
    return this.baseSpeed * fastest * slowest + Math.min(boost, maxBoost);
  }

  /** Turns by the angle whose tangent is `spread`. Returns a twin with its effects that turns the other way. */
  split(twinId: number, spread: number): Ball {
    const twin = new Ball(twinId, this, this.radius, this.baseSpeed);
    twin.effects.copyFrom(this.effects);
    twin.chain = this.chain;
    // Neither half of a rising ball may be sent down.
    const veer = (tangent: number): Vec => {
      const { x, y } = turn(this.direction, tangent);
      return steepen({ x, y: this.direction.y > 0 ? Math.abs(y) : y });
    };
    twin.direction = veer(spread);
    this.direction = veer(-spread);
    return twin;
  }
}
