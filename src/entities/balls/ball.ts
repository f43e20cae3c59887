import { circle, type Circle } from '../../engine/sim/collision/core.ts';
import { Effects, type Running } from '../../engine/sim/effects.ts';
import { Entity } from '../../engine/sim/entity.ts';
import { UP, type Vec } from '../../engine/sim/vec.ts';
import type { BallEffect } from './ball-effect.ts';
import type { BallWorld } from './ball-world.ts';
import { steepen, turn } from './direction.ts';

/** The gap, in pixels, that a ball keeps from what it touches, so that rounding never puts it inside. */
export const SKIN = 1e-3;

/** What a list of effects comes to. A ball is asked several times a tick, and its list seldom changes. */
interface Traits {
  readonly of: readonly Running<BallEffect>[];
  readonly holds: boolean;
  readonly fastest: number;
  readonly slowest: number;
  readonly maxBoost: number;
}

function traitsOf(running: Traits['of']): Traits {
  const traits = { of: running, holds: false, fastest: 1, slowest: 1, maxBoost: 0 };
  for (const { effect } of running) {
    traits.holds ||= effect.holds === true;
    traits.fastest = Math.max(traits.fastest, effect.speedFactor ?? 1);
    traits.slowest = Math.min(traits.slowest, effect.speedFactor ?? 1);
    traits.maxBoost = Math.max(traits.maxBoost, effect.maxBoost ?? 0);
  }
  return traits;
}

export class Ball extends Entity {
  readonly kind = 'ball';
  readonly effects = new Effects<Ball, BallWorld, BallEffect>(this);
  /** Of unit length. */
  direction: Vec = UP;
  /** Hits that did damage since the chain was last reset. */
  chain = 0;
  /** Rebounds since it last broke a brick or met the paddle. */
  idleRebounds = 0;
  private known = traitsOf(this.effects.running);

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
    return this.traits.holds;
  }

  get shape(): Circle {
    return circle(this, this.radius);
  }

  /** Pixels a second. */
  get speed(): number {
    const { fastest, slowest, maxBoost } = this.traits;
    let boost = 0;
    if (maxBoost > 0)
      for (const { effect, amount } of this.effects.running)
        if (effect.maxBoost !== undefined) boost += amount;
    return this.baseSpeed * fastest * slowest + Math.min(boost, maxBoost);
  }

  private get traits(): Traits {
    if (this.known.of !== this.effects.running) this.known = traitsOf(this.effects.running);
    return this.known;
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
