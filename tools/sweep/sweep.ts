/** A mode's figures over many seeds. Each mode has a file beside this one, and a row in `main.ts`. */
export type Sweep = (seeds: readonly number[], files: readonly string[]) => Report | Promise<Report>;

export interface Report {
  readonly figures: Readonly<Record<string, string>>;
  /** Whether the figures reach the mode's goal. */
  readonly passed: boolean;
}

/** The value below which `share` of `values` lie. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;
}
