import { Entity } from '../../../engine/sim/entity.ts';
import { ZERO, type Vec } from '../../../engine/sim/vec.ts';
import type { Brick } from '../../balls/index.ts';
import type { ArenaEnemy } from '../../climb/index.ts';
import type { AttackName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';

/** Where a threat waits, and its velocity once launched, in pixels a tick. */
export interface Launch extends Vec {
  readonly velocity?: Vec;
}

/** What a brick or a guardian can do to the hopper. All that changes is kept on its threats. */
export interface Attack {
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
  /** One for each threat that it makes. */
  aim(world: BreakthroughWorld, source: Brick): readonly Launch[];
  launched?(threat: Threat, world: BreakthroughWorld): void;
  /** In each tick after its launch, before it moves. It changes only the threat, so that its path can be foreseen. */
  steer?(threat: Threat, floorY: number): void;
  /** In each tick after its launch, once it has moved. */
  acts?(threat: Threat, world: BreakthroughWorld): void;
  /** Only if it was launched. */
  ended?(threat: Threat, world: BreakthroughWorld): void;
}

/** One piece of an attack. It waits harmlessly where it will start until its `warning` is full. */
export class Threat extends Entity {
  readonly kind = 'threat';
  /** Pixels a tick. During the warning, it shows where the threat will go. */
  velocity: Vec;
  /** Since it was announced. */
  ticks = 0;

  constructor(
    id: number,
    readonly attack: Attack,
    readonly enemy: ArenaEnemy,
    /** The attacking brick, or the guardian's weak spot. Breaking it during the warning stops the attack. */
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

  /** A copy to `advance`, to see where this one will go. */
  copy(): Threat {
    const { id, attack, enemy, source, ticks, width } = this;
    return Object.assign(new Threat(id, attack, enemy, source, this), { ticks, width });
  }
}
