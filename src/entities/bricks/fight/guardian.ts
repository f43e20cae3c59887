import { rect, type Bounds } from '../../../engine/sim/collision/core.ts';
import type { Solid } from '../../balls/ball-world.ts';
import type { GuardianName } from '../../balls/kinds.ts';
import { BarrierPart } from '../../balls/wall/barrier-part.ts';
import type { WallWorld } from '../../balls/wall/brick-wall.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import { readRows } from '../../balls/wall/read-rows.ts';
import type { Field } from '../field.ts';
import type { Fighter, FightRules } from './fight-rules.ts';
import { Segment } from './segment.ts';

/** A guardian's body: an unbreakable hide, armour of bricks, and an eye whose health is the guardian's. */
export class Guardian {
  readonly name: GuardianName;
  readonly fullHealth: number;
  /** The first is its head. */
  readonly parts: readonly BarrierPart[];
  readonly weakSpot: Brick;
  /** From 1. */
  phase = 1;
  private readonly segments: readonly Segment[];
  /** Every brick that it began with, standing or not. */
  private readonly firstArmour: ReadonlyMap<BarrierPart, readonly Brick[]>;

  constructor(
    private readonly field: Field & WallWorld,
    { legend, lowered }: FightRules,
    { body: { name, head, limbs }, health }: Fighter,
  ) {
    const plans = [head, ...limbs];
    this.parts = plans.map(({ at, rows, cell, body }, index) => {
      const bricks = readRows(rows, legend).map((placed) => (index === 0 ? { ...placed, health } : placed));
      return new BarrierPart(field, bricks, cell, { x: at.x, y: at.y - lowered }, body);
    });
    const leaders = plans.filter((limb) => plans.find(({ sway }) => sway === limb.sway) === limb);
    this.segments = leaders.map(
      (leader) =>
        new Segment(
          leader,
          this.parts.filter((_, index) => plans[index]?.sway === leader.sway),
        ),
    );
    this.firstArmour = new Map(this.parts.slice(1).map((part) => [part, [...part.grid.bricks]]));
    this.weakSpot = this.bricks[0] as Brick;
    this.name = name;
    this.fullHealth = health;
  }

  get health(): number {
    return this.weakSpot.health;
  }

  /** Those that stand. Built on each call. */
  get bricks(): Brick[] {
    return this.parts.flatMap(({ grid }) => grid.bricks);
  }

  /** Its bricks but for the eye. */
  get armour(): Brick[] {
    return this.bricks.filter((brick) => brick !== this.weakSpot);
  }

  get solids(): Solid[] {
    return this.weakSpot.gone ? [] : this.segments.flatMap(({ solids }) => solids);
  }

  bricksWithin(bounds: Bounds): Brick[] {
    return this.segments.flatMap((segment) => segment.bricksWithin(bounds));
  }

  /** The part that a brick is or was in. */
  partOf(brick: Brick): BarrierPart | undefined {
    return this.parts.find((part) => part.owns(brick));
  }

  advance(pace: number): void {
    for (const segment of this.segments) segment.advance(this.field, pace);
    for (const part of this.parts) part.tick();
  }

  /** Its broken bricks grow back, except where a ball is. */
  mend(): void {
    const { field } = this;
    for (const [part, bricks] of this.firstArmour) {
      for (const { placed, width, height } of bricks.filter((brick) => !part.grid.at(brick.placed))) {
        const { x, y } = part.grid.centreOf(placed);
        if (!field.hasRoomFor(rect({ x: x - width / 2, y: y - height / 2 }, { x: width, y: height })))
          continue;
        const { id, variant, health } = part.lay(field.nextId(), placed);
        field.emit({ type: 'brick-grew', id, variant, health, x, y });
      }
    }
  }
}
