// An announced attack in flight, whoever it is aimed at.
import { Entity } from '../../engine/sim/entity.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { ZERO, type Vec } from '../../engine/sim/vec.ts';
import type { AttackName } from './kinds.ts';
import type { Brick } from './wall/brick.ts';

/** Where a hazard waits, and its velocity once launched, in pixels a tick. */
export interface Launch extends Vec {
  readonly velocity?: Vec;
}

export interface HazardPlan {
  readonly name: AttackName;
  readonly width: number;
  readonly height: number;
  readonly warningTicks: number;
  /** From its launch. It ends sooner if it leaves the page. */
  readonly lifeTicks: number;
  /** Pixels a tick that it gains in each tick, downward. Its warning curves by this. */
  readonly gravity?: number;
  readonly isHarmless?: boolean;
  /** A stomp or a ball pops it. */
  readonly isSoft?: boolean;
  /** In each tick after its launch, before it moves. It changes only the hazard, so that its path can be foreseen. */
  steer?(hazard: Hazard, floorY: number): void;
}

/** One piece of an attack. It waits harmlessly where it will start until its `warning` is full. */
export class Hazard<Plan extends HazardPlan = HazardPlan> extends Entity {
  readonly kind = 'threat';
  /** Pixels a tick. During the warning, it shows where the hazard will go. */
  velocity: Vec;
  /** Since it was announced. */
  ticks = 0;

  constructor(
    id: number,
    readonly attack: Plan,
    /** The attacking brick, or the guardian's weak spot. */
    readonly source: Brick,
    { x, y, velocity = ZERO }: Launch,
  ) {
    super(id, x, y, attack.width, attack.height);
    this.velocity = velocity;
  }

  get variant(): AttackName {
    return this.attack.name;
  }

  /** From 0 as it is announced to 1 as it is launched. */
  get warning(): number {
    return Math.min(1, this.ticks / this.attack.warningTicks);
  }

  get isLaunched(): boolean {
    return this.ticks >= this.attack.warningTicks;
  }

  /** From 0 as it is launched to 1 as it ends by itself. */
  get age(): number {
    return Math.max(0, this.ticks - this.attack.warningTicks) / this.attack.lifeTicks;
  }

  /** One tick of its warning, or of its flight. */
  advance(floorY: number): void {
    if (this.ticks++ < this.attack.warningTicks) return;
    this.attack.steer?.(this, floorY);
    this.x += this.velocity.x;
    this.y += this.velocity.y;
  }
}

type Steering = Pick<HazardPlan, 'steer'>;

export function turnAtSides(hazard: Hazard): void {
  const { x, y } = hazard.velocity;
  if (x < 0 ? hazard.left <= 0 : hazard.right >= PAGE_WIDTH) hazard.velocity = { x: -x, y };
}

export const rebounds: Steering = { steer: turnAtSides };

/** Stops on the floor, and spreads to `width`. */
export const puddles = (width: number): Steering => ({
  steer(hazard, floorY) {
    if (hazard.bottom > floorY) return;
    hazard.velocity = ZERO;
    hazard.width = width;
  },
});
