import { Entity } from '../../../engine/sim/entity.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { normalise, subtract, UP, type Vec } from '../../../engine/sim/vec.ts';
import { Brick } from '../../balls/index.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import { breakableBricks, isWithin, reportFired, strike } from './blows.ts';

export interface MissileNumbers {
  /** Pixels a second. */
  readonly speed: number;
  readonly damage: number;
  /** One with a target also strikes the bricks this near to it. */
  readonly blast?: number;
}

/** Narrower than a brick, so that a missile keeps to one row or column, and wider than its move in a tick. */
const SIZE = 20;

/** What a perk throws. It flies to one brick, or else straight on, striking each brick that it passes. */
export class Missile extends Entity {
  readonly kind = 'missile';
  direction = UP;
  private target: Brick | undefined;
  private readonly struck: Brick[] = [];

  constructor(
    id: number,
    readonly variant: PerkName,
    private readonly numbers: MissileNumbers,
    from: Vec,
    /** A target, or a direction. */
    toward: Brick | Vec,
  ) {
    super(id, from.x, from.y, SIZE, SIZE);
    if (toward instanceof Brick) this.target = toward;
    else this.direction = toward;
  }

  fly(world: BreakthroughWorld): void {
    const { barrier } = world.arena;
    if (this.target?.gone) this.target = barrier.weakest;
    const { target } = this;
    const step = perTick(this.numbers.speed);
    if (target) this.direction = normalise(subtract(target, this));
    this.beginTick();
    this.x += this.direction.x * step;
    this.y += this.direction.y * step;
    if (!target) this.sweep(world);
    else if (isWithin(this, target, SIZE)) this.burst(world, target);
  }

  /** A meteor starts above the page, so only what rises can leave by the top. */
  private hasLeft(cameraY: number): boolean {
    const isAbove = this.direction.y > 0 && this.bottom > cameraY + PAGE_HEIGHT;
    return isAbove || this.top < cameraY || this.right < 0 || this.left > PAGE_WIDTH;
  }

  private sweep(world: BreakthroughWorld): void {
    this.gone = this.hasLeft(world.arena.cameraY);
    for (const brick of world.field.bricksWithin(this)) {
      if (this.struck.includes(brick)) continue;
      this.struck.push(brick);
      strike(world, this.variant, brick, this.numbers.damage);
    }
  }

  private burst(world: BreakthroughWorld, target: Brick): void {
    const { damage, blast = 0 } = this.numbers;
    this.gone = true;
    reportFired(world, this.variant, target);
    for (const brick of breakableBricks(world))
      if (isWithin(brick, target, blast)) strike(world, this.variant, brick, damage);
  }
}

export function launch(
  world: BreakthroughWorld,
  perk: PerkName,
  numbers: MissileNumbers,
  from: Vec,
  toward: Brick | Vec | undefined,
): void {
  if (toward) world.kit.props.missiles.push(new Missile(world.nextId(), perk, numbers, from, toward));
}
