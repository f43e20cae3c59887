import { rect, type Rect } from '../../../engine/sim/collision/core.ts';
import { Entity } from '../../../engine/sim/entity.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../ball.ts';
import type { BlowSource } from '../events.ts';
import type { BrickKind } from '../kinds.ts';
import type { BrickSpec, CellSize, PlacedBrick } from './brick-spec.ts';

export interface Blow {
  readonly by: BlowSource;
  /** In hits. Infinity breaks any brick that can be broken. */
  readonly damage: number;
  readonly breaksWalls?: boolean;
  /** Nothing grows from a brick that it breaks. */
  readonly sears?: boolean;
  readonly ball?: Ball;
}

export class Brick extends Entity {
  readonly kind = 'brick';
  readonly variant: BrickKind;
  /** Hits left. */
  health: number;
  /** The least health it has had: on a healing brick, only a new low is progress. */
  lowestHealth: number;
  /** An invisible brick, until its first hit. */
  hidden: boolean;
  /** The most that one blow takes from it. */
  mostDamage = Infinity;
  /** Made on demand, since a brick that moves is seldom near a ball. */
  private outline: Rect | undefined;

  constructor(
    id: number,
    /** As it was laid. One that marches moves on from cell to cell. */
    public placed: PlacedBrick,
    centre: Vec,
    { width, height }: CellSize,
  ) {
    super(id, centre.x, centre.y, width, height);
    this.variant = placed.kind;
    this.health = this.lowestHealth = placed.health;
    this.hidden = placed.kind === 'invisible';
  }

  get shape(): Rect {
    return (this.outline ??= rect({ x: this.left, y: this.bottom }, { x: this.width, y: this.height }));
  }

  /** As it is now. */
  get spec(): BrickSpec {
    return { ...this.placed, health: this.health };
  }

  damageFrom({ damage, breaksWalls }: Blow): number {
    const isWall = this.variant === 'wall' || this.variant === 'chaos';
    if (this.variant === 'solid' || (isWall && !breaksWalls)) return 0;
    return Math.min(damage, this.health, this.mostDamage);
  }

  moveBy({ x, y }: Vec): void {
    this.x += x;
    this.y += y;
    this.outline = undefined;
  }
}

/** Whether a shield, or a hiding guardian, keeps the brick from harm. */
export const isShielded = ({ mostDamage }: Brick): boolean => mostDamage === 0;
