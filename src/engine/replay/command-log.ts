import { quantise, type Command } from '../sim/command.ts';
import { Lane } from './lane.ts';
import { TRACKS, type Track } from './tracks.ts';

/** One player's commands, tick by tick. */
export class CommandLog {
  length = 0;
  private readonly lanes = TRACKS.map((track) => ({ track, lane: new Lane() }));

  /** Reads what `toNumbers` wrote. Throws if the numbers do not fit `length` ticks. */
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
        for (let tick = 0; tick < ticks; tick++) lane.set(start + tick, codeOf(track, symbol, tick));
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
  toNumbers(): number[] {
    return this.lanes.flatMap(({ track, lane }) => {
      const codes = lane.spelledOut(this.length);
      const symbols = [];
      const lengths = [];
      for (let start = 0; start < codes.length;) {
        const { symbol, ticks } = longestRun(track, codes, start);
        symbols.push(symbol);
        lengths.push(ticks);
        start += ticks;
      }
      return [symbols.length].concat(symbols, lengths);
    });
  }
}

/** A track's first symbols stand for its curves, and the rest for constants. */
const codeOf = ({ curves = [] }: Track, symbol: number, tick: number): number =>
  curves[symbol]?.(tick) ?? symbol - curves.length;

function longestRun(track: Track, codes: Float64Array, start: number): { symbol: number; ticks: number } {
  const { curves = [] } = track;
  const runOf = (symbol: number) => {
    let ticks = 0;
    while (codes[start + ticks] === codeOf(track, symbol, ticks)) ticks++;
    return { symbol, ticks };
  };
  const candidates = [...curves.keys(), (codes[start] ?? 0) + curves.length].map(runOf);
  return candidates.reduce((best, run) => (run.ticks > best.ticks ? run : best));
}
