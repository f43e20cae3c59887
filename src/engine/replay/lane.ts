import type { Chore } from '../sim/chore.ts';

export const RUNS_A_STEP = 500;

/** A code for each tick, kept as runs, so that a long game takes little room. It is 0 until it is set. */
export class Lane {
  private readonly starts: number[] = [];
  private readonly codes: number[] = [];

  /** From `tick` on, which must be later than any tick set before. */
  set(tick: number, code: number): void {
    if (code === (this.codes.at(-1) ?? 0)) return;
    this.starts.push(tick);
    this.codes.push(code);
  }

  at(tick: number): number {
    const run = this.runAt(tick);
    // V8 is slow to find that an array has no index -1.
    return run < 0 ? 0 : (this.codes[run] ?? 0);
  }

  /** Sets the ticks from `at` on to what `source` has from `from` up to `to`. */
  copy(source: Lane, from: number, to: number, at: number): void {
    if (from < to) this.set(at, source.at(from));
    for (let run = source.runAt(from) + 1; (source.starts[run] ?? to) < to; run++)
      this.set(at + (source.starts[run] ?? 0) - from, source.codes[run] ?? 0);
  }

  /** -1 before the first run. */
  private runAt(tick: number): number {
    let low = 0;
    let high = this.starts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.starts[middle] ?? 0) <= tick) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** The code of each of the first `length` ticks, up to the last that is not 0. */
  *spellingOut(length: number): Chore<Float64Array> {
    const { starts, codes } = this;
    const spelled = new Float64Array(codes.at(-1) ? length : (starts.at(-1) ?? 0));
    for (let run = 0; run < starts.length; run++) {
      if (run % RUNS_A_STEP === 0) yield;
      spelled.fill(codes[run] ?? 0, starts[run], starts[run + 1]);
    }
    return spelled;
  }
}
