import { Behaviours } from '../../../engine/sim/behaviour.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { BarrierPart, type Blow, type Brick, type WallWorld } from '../../balls/index.ts';
import type { GuardianName } from '../kinds.ts';
import type { BreakthroughRules, GuardianPlan, Limb } from '../rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import { Barrier, type Span } from './barrier.ts';
import { readRows } from './legend.ts';

const WHOLE_PAGE: readonly Span[] = [{ left: 0, right: PAGE_WIDTH }];

/** A boss made of bricks. Its first part is its head, with the weak spot. Once beaten, it has no parts. */
export class Guardian extends Barrier {
  readonly name: GuardianName;
  /** Its health is the guardian's. */
  readonly weakSpot: Brick;
  /** The plan of each of its `parts`. */
  readonly limbs: readonly Limb[];
  readonly behaviours: Behaviours<Guardian, BreakthroughWorld>;
  /** From 1. Only a guardian that attacks has more than one. */
  phase = 1;

  constructor(
    world: WallWorld,
    rules: BreakthroughRules,
    plan: GuardianPlan,
    /** The world height of the pinned page's bottom edge. */
    readonly pageBottom: number,
    readonly fullHealth: number,
  ) {
    const limbs = [plan.head, ...plan.limbs];
    const parts = limbs.map(({ at, rows, cell, body }, index) => {
      const bricks = readRows(rows, rules.legend).map((placed) =>
        index === 0 ? { ...placed, health: fullHealth } : placed,
      );
      return new BarrierPart(world, bricks, cell, { x: at.x, y: pageBottom + at.y }, body);
    });
    super(parts, pageBottom + plan.underside, pageBottom + rules.arena.ceiling);
    const [weakSpot] = this.bricks;
    if (!weakSpot) throw new Error(`The ${plan.name} has no weak spot.`);
    weakSpot.mostDamage = rules.guardian.mostDamage;
    this.weakSpot = weakSpot;
    this.name = plan.name;
    this.limbs = limbs;
    this.behaviours = new Behaviours(plan.behaviours);
  }

  get health(): number {
    return this.weakSpot.health;
  }

  get weakest(): Brick | undefined {
    return this.weakSpot.gone ? undefined : this.weakSpot;
  }

  get openings(): readonly Span[] {
    return this.weakSpot.gone ? WHOLE_PAGE : [];
  }

  tick(world: BreakthroughWorld): void {
    if (this.parts.length === 0) return;
    for (const part of this.parts) part.beginTick();
    this.behaviours.tick(this, world);
    this.pushBalls(world);
  }

  lateTick(world: BreakthroughWorld): void {
    if (this.parts.length === 0) return;
    this.tickBricks();
    const { gone, x, y } = this.weakSpot;
    if (gone) world.emit({ type: 'guardian-beaten', name: this.name, rubble: this.crumble(), x, y });
    else this.behaviours.lateTick(this, world);
  }

  brickDamaged(brick: Brick, { damage }: Blow, world: BreakthroughWorld): void {
    if (brick !== this.weakSpot) return;
    world.emit({ type: 'guardian-hit', name: this.name, health: brick.health, x: brick.x, y: brick.y });
    const { inkEbb, mostDamage, stars } = world.rules.guardian;
    world.ink.ebb(inkEbb);
    world.starField.spillFrom(brick, (stars * Math.min(damage, mostDamage)) / this.fullHealth);
  }
}
