import { Hazard, type Brick, type HazardPlan, type Launch } from '../../balls/index.ts';
import type { ArenaEnemy } from '../../climb/index.ts';
import type { BreakthroughWorld } from '../world.ts';

/** What a brick or a guardian can do to the hopper. All that changes is kept on its threats. */
export interface Attack extends HazardPlan {
  /** One for each threat that it makes. */
  aim(world: BreakthroughWorld, source: Brick): readonly Launch[];
  launched?(threat: Threat, world: BreakthroughWorld): void;
  /** In each tick after its launch, once it has moved. */
  acts?(threat: Threat, world: BreakthroughWorld): void;
  /** Only if it was launched. */
  ended?(threat: Threat, world: BreakthroughWorld): void;
}

/** A hazard to the hopper. Breaking its source during the warning stops the attack. */
export class Threat extends Hazard<Attack> {
  constructor(
    id: number,
    attack: Attack,
    readonly enemy: ArenaEnemy,
    source: Brick,
    launch: Launch,
  ) {
    super(id, attack, source, launch);
  }

  /** A copy to `advance`, to see where this one will go. */
  copy(): Threat {
    const { id, attack, enemy, source, ticks, width } = this;
    return Object.assign(new Threat(id, attack, enemy, source, this), { ticks, width });
  }
}
