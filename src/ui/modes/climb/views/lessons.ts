import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import type { ClimbRules } from '../../../../entities/climb/rules/climb-rules.ts';

export type Lesson = 'steer' | 'wrap' | 'shoot' | 'dive' | 'stars';

const PLAIN_LESSONS: readonly Lesson[] = ['steer', 'wrap', 'shoot'];
/** Shots and the dive are taught about when the monsters that need them come. */
const STAKE_LESSONS: readonly Lesson[] = ['steer', 'stars', 'shoot', 'dive', 'wrap'];

/** Pixels of steering after which the lesson counts as learnt. */
const STEERED = 200;
/** Only steering is needed to climb, so the other lessons give way if they are ignored. */
const PATIENCE_SECONDS: Readonly<Record<Lesson, number>> = {
  steer: Infinity,
  wrap: 7,
  shoot: 15,
  dive: 12,
  stars: 6,
};
/** A lesson that has been learnt stays this long, ticked off. */
export const PRAISE_SECONDS = 1;

/** Which control a new player is to be shown. It moves on when they use it, and skips what they have found. */
export class Lessons {
  current: Lesson | undefined = 'steer';
  /** Seconds since the current lesson began, and since it was learnt. */
  age = 0;
  sinceLearnt = 0;
  private readonly learnt = new Set<Lesson>();
  private readonly order: readonly Lesson[];
  private steered = 0;
  private lastX: number;

  constructor(
    private readonly hopper: Hopper,
    { dive }: Pick<ClimbRules, 'dive'>,
  ) {
    this.order = dive ? STAKE_LESSONS : PLAIN_LESSONS;
    this.lastX = hopper.x;
  }

  advance(seconds: number): void {
    const { hopper, learnt, current } = this;
    if (!current) return;
    const moved = Math.abs(hopper.x - this.lastX);
    this.lastX = hopper.x;
    if (moved > PAGE_WIDTH / 2) learnt.add('wrap');
    else if (hopper.steerVelocity !== 0 && (this.steered += moved) >= STEERED) learnt.add('steer');
    if (hopper.reloadTicksLeft > 0) learnt.add('shoot');
    if (hopper.isDiving) learnt.add('dive');
    if (hopper.boost === 'comet') learnt.add('stars');

    this.age += seconds;
    if (learnt.has(current)) this.sinceLearnt += seconds;
    const isPassedOver = this.sinceLearnt === 0 && this.age > PATIENCE_SECONDS[current];
    if (this.sinceLearnt < PRAISE_SECONDS && !isPassedOver) return;
    learnt.add(current);
    this.current = this.order.find((lesson) => !learnt.has(lesson));
    this.age = this.sinceLearnt = 0;
  }
}
