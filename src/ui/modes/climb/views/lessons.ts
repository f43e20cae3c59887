import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';

const LESSONS = ['steer', 'wrap', 'shoot'] as const;
export type Lesson = (typeof LESSONS)[number];

/** Pixels of steering after which the lesson counts as learnt. */
const STEERED = 200;
/** Only steering is needed to climb, so the other lessons give way if they are ignored. */
const PATIENCE_SECONDS: Readonly<Record<Lesson, number>> = { steer: Infinity, wrap: 7, shoot: 15 };
/** A lesson that has been learnt stays this long, ticked off. */
export const PRAISE_SECONDS = 1;

/** Which control a new player is to be shown. It moves on when they use it, and skips what they have found. */
export class Lessons {
  current: Lesson | undefined = 'steer';
  /** Seconds since the current lesson began, and since it was learnt. */
  age = 0;
  sinceLearnt = 0;
  private readonly learnt = new Set<Lesson>();
  private steered = 0;
  private lastX: number;

  constructor(private readonly hopper: Pick<Hopper, 'x' | 'steerVelocity' | 'reloadTicksLeft'>) {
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

    this.age += seconds;
    if (learnt.has(current)) this.sinceLearnt += seconds;
    const isPassedOver = this.sinceLearnt === 0 && this.age > PATIENCE_SECONDS[current];
    if (this.sinceLearnt < PRAISE_SECONDS && !isPassedOver) return;
    learnt.add(current);
    this.current = LESSONS.find((lesson) => !learnt.has(lesson));
    this.age = this.sinceLearnt = 0;
  }
}
