import type { Command } from '../sim/command.ts';
import { isOver, type Game } from '../sim/game.ts';
import { stateCheck, TICKS_PER_CHECK, type Recording } from './recording.ts';

/** A copy of the game is kept this often, so that a seek never plays more. */
const TICKS_PER_KEYFRAME = 2500;

/** Plays a recording into a game, and notices if the game no longer does what was recorded. */
export class Playback<Played extends Game = Game> {
  /** The tick of the first check that failed. */
  divergedAt: number | undefined;

  /** `game` is new, and made from the same spec as the one that was recorded. Given no `keyframes`, it keeps none. */
  constructor(
    readonly recording: Recording,
    public game: Played,
    private readonly keyframes = [game.clone()],
  ) {}

  get isDone(): boolean {
    return this.game.tick >= this.recording.ticks || isOver(this.game);
  }

  /** What the next `step` will play. */
  get commands(): Command[] {
    return this.recording.logs.map((log) => log.at(this.game.tick));
  }

  step(): ReturnType<Played['step']> {
    const { game, recording } = this;
    const events = this.isDone ? [] : game.step(...this.commands);
    const { tick } = game;
    if (tick % TICKS_PER_CHECK === 0 && tick > 0) this.check(recording.checks[tick / TICKS_PER_CHECK - 1]);
    if (this.isDone) this.check(tick === recording.ticks ? recording.finalCheck : undefined);
    if (tick === this.keyframes.length * TICKS_PER_KEYFRAME) this.keyframes.push(game.clone());
    return events as ReturnType<Played['step']>;
  }

  /** Replaces `game` with the game at `tick`, or at the end. */
  seek(tick: number): void {
    const keyframe = this.keyframes.findLast((game) => game.tick <= Math.max(0, tick)) ?? this.game;
    this.game = keyframe.clone();
    while (this.game.tick < tick && !this.isDone) this.step();
  }

  /** Another playback from the start, which shares what this one has learnt for seeking. */
  branch(): Playback<Played> {
    return new Playback(this.recording, (this.keyframes[0] ?? this.game).clone(), this.keyframes);
  }

  private check(expected: number | undefined): void {
    if (stateCheck(this.game) !== expected) this.divergedAt ??= this.game.tick;
  }
}
