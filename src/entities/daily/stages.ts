import type { GameEvent } from '../../engine/sim/game.ts';
import type { Gold } from './medals.ts';

/** Six walls, or six equal parts of a climb. The last ends at the finish line. */
export const STAGE_COUNT = 6;

/** How a run with a finish line has gone so far. */
export class Stages {
  /** The hearts lost in each stage that is passed. */
  readonly passed: number[] = [];
  /** In the stage under way. */
  heartsLost = 0;

  constructor(readonly gold: Gold) {}

  get isFinished(): boolean {
    return this.passed.length === STAGE_COUNT;
  }

  see({ type }: GameEvent): void {
    if (type === 'hurt') this.heartsLost++;
    if (type === 'wall-cleared') this.pass();
  }

  pass(): void {
    this.passed.push(this.heartsLost);
    this.heartsLost = 0;
  }
}

export type StageGrade = 'clean' | 'hurt' | 'battered' | 'ended' | 'ahead';

export const gradeOf = (heartsLost: number): StageGrade =>
  heartsLost === 0 ? 'clean' : heartsLost === 1 ? 'hurt' : 'battered';

/** Of every stage of a run that is over, from the hearts lost in each that it `passed`. */
export const gradesOf = (passed: readonly number[]): StageGrade[] =>
  Array.from({ length: STAGE_COUNT }, (_, stage) => {
    const lost = passed[stage];
    if (lost === undefined) return stage === passed.length ? 'ended' : 'ahead';
    return gradeOf(lost);
  });
