import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import { STAGE_COUNT, Stages } from '../daily/stages.ts';
import type { ClimbEvent } from './events.ts';
import type { FinishRules } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** What a climb that reaches the line scores. */
export interface FinishPoints {
  readonly height: number;
  readonly stars: number;
  readonly hearts: number;
  readonly speed: number;
}

/** The end of a Daily's climb, and the equal stages that lead to it. */
export class FinishLine {
  readonly stages: Stages;
  /** Once it is crossed. */
  points: FinishPoints | undefined;

  constructor(readonly rules: FinishRules) {
    this.stages = new Stages(rules.gold);
  }

  /** What the line has added to the height. */
  get bonus(): number {
    const { stars = 0, hearts = 0, speed = 0 } = this.points ?? {};
    return stars + hearts + speed;
  }

  /** Call it last in a tick that the hopper has survived, with that tick's events. */
  follow(world: ClimbWorld, events: readonly ClimbEvent[], starsCaught: number): void {
    const { stages } = this;
    const { height, points } = this.rules;
    const { player, x, y, hearts } = world.leader;
    for (const event of events) stages.see(event);
    if (y * STAGE_COUNT < height * (stages.passed.length + 1)) return;
    stages.pass();
    world.emit({ type: 'stage-passed', player, x, y });
    if (!stages.isFinished) return;
    const secondsLeft = Math.max(0, points.seconds - world.tick / TICKS_PER_SECOND);
    this.points = {
      height,
      stars: starsCaught * points.star,
      hearts: hearts * points.heart,
      speed: Math.round(secondsLeft * points.second),
    };
    world.emit({ type: 'finished', player, x, y });
  }
}
