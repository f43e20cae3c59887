import { Behaviours } from '../../engine/sim/behaviour.ts';
import { Entity } from '../../engine/sim/entity.ts';
import type { CourseBehaviour } from './behaviours/course-behaviour.ts';
import type { Hopper } from './hopper.ts';
import type { Patrol } from './patrol.ts';
import type { PartRules } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** A platform, monster, hazard or attack: a part of the course that can have behaviours. */
export abstract class CoursePart extends Entity {
  /** Its paths sideways and up and down. The course keeps other parts clear of them. */
  patrol: Patrol | null = null;
  lift: Patrol | null = null;
  behaviours: Behaviours<CoursePart, ClimbWorld>;
  /** Most parts have none, and a tick skips those. */
  readonly hasBehaviours: boolean;

  constructor(
    id: number,
    readonly rules: PartRules,
    x: number,
    y: number,
  ) {
    super(id, x, y, rules.width, rules.height);
    this.behaviours = new Behaviours(rules.behaviours);
    this.hasBehaviours = rules.behaviours !== undefined;
  }

  tick(world: ClimbWorld): void {
    this.beginTick();
    this.behaviours.tick(this, world);
  }

  lateTick(world: ClimbWorld): void {
    this.behaviours.lateTick(this, world);
  }

  /** Tells its behaviours what `hopper` has just done to it. */
  notify(hook: 'landedOn' | 'killed', hopper: Hopper, world: ClimbWorld): void {
    this.behaviours.forEach((behaviour: CourseBehaviour, state) =>
      behaviour[hook]?.(this, hopper, world, state),
    );
  }
}
