import type { Chore } from '../sim/chore.ts';
import { quantise, type Command } from '../sim/command.ts';
import { Lane, RUNS_A_STEP } from './lane.ts';
import { TRACKS, type Track } from './tracks.ts';

const NO_CURVES: NonNullable<Track['curves']> = [];

/** One player's commands, tick by tick. */
export class CommandLog {
  length = 0;
  private readonly lanes = TRACKS.map((track) => ({ track, lane: new Lane() }));

  /** Reads what `encode` wrote. Throws if the numbers do not fit `length` ticks. */
  static fromNumbers(next: () => number, length: number): CommandLog {
    const log = new CommandLog();
    log.length = length;
    for (const { track, lane } of log.lanes) {
      const runs = next();
      let start = 0;
      if (runs > length) throw new RangeError('More runs than ticks.');
      for (const symbol of Array.from({ length: runs }, next)) {
        const ticks = next();
        if (start + ticks > length) throw new RangeError('Commands past the end.');
        // A constant is set once, however long it lasts.
        const changing = track.curves?.[symbol] ? ticks : Math.min(ticks, 1);
        for (let tick = 0; tick < changing; tick++) lane.set(start + tick, codeOf(track, symbol, tick));
        start += ticks;
      }
      if (start < length) lane.set(start, 0);
    }
    return log;
  }

  push(command: Command): void {
    const exact = quantise(command);
    for (const { track, lane } of this.lanes) lane.set(this.length, track.read(exact));
    this.length++;
  }

  /** Adds the commands that `source` has from `from` up to `to`. */
  append(source: CommandLog, from = 0, to = source.length): this {
    source.lanes.forEach(({ lane }, index) => this.lanes[index]?.lane.copy(lane, from, to, this.length));
    this.length += to - from;
    return this;
  }

  /** `index` counts from 0. */
  at(index: number): Command {
    const command = {};
    for (const { track, lane } of this.lanes) {
      const code = index < this.length ? lane.at(index) : 0;
      if (code) track.write(command, code);
    }
    return command;
  }

  /** Run-length coded: for each track its number of runs, their symbols, then their lengths, as like compresses with like. */
  *encode(write: (number: number) => void): Chore {
    for (const { track, lane } of this.lanes) {
      const codes = yield* lane.spellingOut(this.length);
      const symbols = [];
      const lengths = [];
      for (let start = 0; start < codes.length;) {
        const { symbol, ticks } = longestRun(track, codes, start);
        lengths.push(ticks);
        start += ticks;
        if (symbols.push(symbol) % RUNS_A_STEP === 0) yield;
      }
      write(symbols.length);
      for (const numbers of [symbols, lengths]) {
        for (let at = 0; at < numbers.length; at += RUNS_A_STEP) {
          yield;
          numbers.slice(at, at + RUNS_A_STEP).forEach(write);
        }
      }
    }
  }
}

/** A track's first symbols stand for its curves, and the rest for constants. */
const codeOf = ({ curves = NO_CURVES }: Track, symbol: number, tick: number): number =>
  curves[symbol]?.(tick) ?? symbol - curves.length;

/** Of runs that are equally long, the lowest symbol's. */
function longestRun(track: Track, codes: Float64Array, start: number): { symbol: number; ticks: number } {
  const { curves = NO_CURVES } = track;
  const code = codes[start] ?? 0;
  let symbol = code + curves.length;
  let ticks = 1;
  while (start + ticks < codes.length && codes[start + ticks] === code) ticks++;
  for (let index = curves.length - 1; index >= 0; index--) {
    let along = 0;
    while (start + along < codes.length && codes[start + along] === codeOf(track, index, along)) along++;
    if (along < ticks) continue;
    symbol = index;
    ticks = along;
  }
  return { symbol, ticks };
}
