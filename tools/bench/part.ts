import type { Mode } from '../../src/entities/catalog.ts';
import type { Phone } from './phone.ts';

/** A measured value, which may be at most `limit`. */
export interface Budget {
  readonly figure: string;
  readonly value: number;
  readonly limit: number;
  /** Missing a goal is reported, but does not fail the run. */
  readonly isGoal?: boolean;
}

export interface Report {
  /** The first row is the heading. */
  readonly table: string[][];
  /** For a part with more to tell. */
  readonly moreTables?: string[][][];
  readonly budgets: Budget[];
}

/** `slowdown` is for a part that slows the CPU. */
export type Part = (phone: Phone, modes: readonly Mode[], slowdown: number) => Promise<Report>;

export const SEED = 1;

/** Measures each contender once a round, so that a busy spell of the machine falls on all alike. */
export async function inRounds<Contender, Sample>(
  rounds: number,
  contenders: readonly Contender[],
  measure: (contender: Contender) => Promise<Sample>,
): Promise<(Contender & { samples: Sample[] })[]> {
  const results = contenders.map((contender) => ({ ...contender, samples: [] as Sample[] }));
  for (let round = 0; round < rounds; round++) {
    for (const result of results) result.samples.push(await measure(result));
  }
  return results;
}

/** The budget of whichever of `rows` comes off worst. */
export const worst = <Row>(figure: string, limit: number, rows: Row[], of: (row: Row) => number): Budget => ({
  figure,
  limit,
  value: Math.max(...rows.map(of)),
});
