import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';

/** In the order taught, where several apply. */
const LESSONS = [
  'dodge',
  'stay',
  'steer',
  'fork',
  'eye',
  'head',
  'stars',
  'multiplier',
  'dive',
  'smash',
  'hole',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** These cannot wait for their turn. */
const URGENT: readonly Lesson[] = ['dodge', 'stay'];

/** The event that shows a lesson to be learnt, and how often it must come. */
const PROOFS: Readonly<Partial<Record<Lesson, readonly [type: BreakthroughEvent['type'], times: number]>>> = {
  stay: ['draught-caught', 1],
  fork: ['room-chosen', 1],
  eye: ['guardian-hit', 1],
  head: ['header', 2],
  stars: ['star-caught', 12],
  dive: ['dived', 1],
  smash: ['smash', 1],
  hole: ['wall-opened', 1],
};

/** A wall can be passed without these, so they give way after this many seconds on show. */
const PATIENCE: Readonly<Partial<Record<Lesson, number>>> = { multiplier: 8, dive: 14, smash: 14 };
/** Seconds. A lesson stays long enough to be read, and then a moment more, ticked off. */
const READING_SECONDS = 1.8;
export const PRAISE_SECONDS = 0.8;

/** Which one thing a new player is being told. It skips what they have found for themselves. */
export class Lessons {
  current: Lesson | undefined;
  /** Seconds since the current lesson began, and since it was ticked off. */
  age = 0;
  sinceLearnt = 0;
  private readonly learnt = new Set<Lesson>();
  private readonly counts = new Map<string, number>();

  learn(lesson: Lesson): void {
    this.learnt.add(lesson);
  }

  react({ type }: Pick<BreakthroughEvent, 'type'>): void {
    const count = (this.counts.get(type) ?? 0) + 1;
    this.counts.set(type, count);
    for (const lesson of LESSONS) {
      const proof = PROOFS[lesson];
      if (proof?.[0] === type && count >= proof[1]) this.learn(lesson);
    }
    // A header raises the multiplier unasked, so only one made during the lesson counts.
    if (type === 'header' && this.current === 'multiplier') this.learn('multiplier');
  }

  /** `applies` tells whether the game is at a point where a lesson can be acted on. */
  advance(seconds: number, applies: (lesson: Lesson) => boolean): void {
    const { current, learnt } = this;
    const next = LESSONS.find((lesson) => !learnt.has(lesson) && applies(lesson));
    this.age += seconds;
    if (current && !(next && next !== current && URGENT.includes(next))) {
      if (learnt.has(current)) {
        if (this.age > READING_SECONDS) this.sinceLearnt += seconds;
        if (this.sinceLearnt < PRAISE_SECONDS) return;
      } else if (this.age > (PATIENCE[current] ?? Infinity)) learnt.add(current);
      else if (applies(current)) return;
    }
    this.current = next === current ? undefined : next;
    this.age = this.sinceLearnt = 0;
  }
}
