import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Ball } from '../../balls/ball.ts';
import type { WallWorld } from '../../balls/wall/brick-wall.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import { patrolPosition } from '../../climb/patrol.ts';
import type { GuardianName } from '../kinds.ts';
import type { GuardianPlan, Limb } from '../rules/v1/guardians.ts';
import { readRows } from '../rules/v1/legend.ts';
import type { BreakthroughRules } from '../rules/v1/breakthrough.ts';
import { Barrier, type Span } from './barrier.ts';
import { BarrierPart } from './barrier-part.ts';

const WHOLE_PAGE: readonly Span[] = [{ left: 0, right: PAGE_WIDTH }];

const placeOf = ({ at, sway, bob }: Limb, pageBottom: number, time: number): Vec => ({
  x: at.x + patrolPosition(sway, time),
  y: pageBottom + at.y + (bob ? patrolPosition(bob, time) : 0),
});

/** A moving boss. Its first part is its head, which has the body and the weak spot. Beaten, it has no parts. */
export class Guardian extends Barrier {
  readonly name: GuardianName;
  /** Its health is the guardian's. */
  readonly weakSpot: Brick;
  private readonly limbs: readonly Limb[];
  /** Its own clock, in ticks, which runs faster as it is hurt. */
  private time = 0;

  constructor(
    world: WallWorld,
    private readonly rules: BreakthroughRules,
    plan: GuardianPlan,
    private readonly pageBottom: number,
    readonly fullHealth: number,
  ) {
    const limbs = [plan.head, ...plan.limbs];
    const parts = limbs.map((limb) => {
      const bricks = readRows(limb.rows).map((placed) =>
        limb === plan.head ? { ...placed, health: fullHealth } : placed,
      );
      return new BarrierPart(world, bricks, limb.cell, placeOf(limb, pageBottom, 0), limb.body);
    });
    super(parts, pageBottom + plan.underside, pageBottom + rules.arena.ceiling);
    const [weakSpot] = this.bricks;
    if (!weakSpot) throw new Error(`The ${plan.name} has no weak spot.`);
    weakSpot.mostDamage = rules.guardian.mostDamage;
    this.weakSpot = weakSpot;
    this.name = plan.name;
    this.limbs = limbs;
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

  move(balls: readonly Ball[]): void {
    this.time += 1 + this.rules.guardian.rage * (1 - this.health / this.fullHealth);
    this.limbs.forEach((limb, index) => {
      const part = this.parts[index];
      part?.moveBy(subtract(placeOf(limb, this.pageBottom, this.time), part.grid.origin));
    });
    for (const ball of balls) {
      // Moved along with the part, the ball is as clear of it as it was before.
      const pusher = this.parts.find((part) => part.touches(ball));
      ball.x += pusher?.moved.x ?? 0;
      ball.y += pusher?.moved.y ?? 0;
    }
  }
}
