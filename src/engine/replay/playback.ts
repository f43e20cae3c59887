import { isOver, type Game } from '../sim/game.ts';
import { stateCheck, TICKS_PER_CHECK, type Replay } from './replay.ts';

/** A copy of the game is kept this often, so that a seek never plays more. */
const TICKS_PER_KEYFRAME = 2500;

/** Plays a replay's commands into a game, and notices if the game no longer does what was recorded. */
export class Playback<Played extends Game> {
  /** The tick of the first check that failed. */
  divergedAt: number | undefined;

  /** `game` is new, with the replay's mode, rules and seed. */
  constructor(
    readonly replay: Replay,
    public game: Played,
    private readonly keyframes = [game.clone()],
  ) {}

  get isDone(): boolean {
    return this.game.tick >= this.replay.log.length || isOver(this.game);
  }

  step(): ReturnType<Played['step']> {
    const { game, replay } = this;
    const events = this.isDone ? [] : game.step(replay.log.at(game.tick));
    const { tick } = game;
    if (tick % TICKS_PER_CHECK === 0 && tick > 0) this.check(replay.checks[tick / TICKS_PER_CHECK - 1]);
    if (this.isDone) this.check(tick === replay.log.length ? replay.finalCheck : undefined);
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
    return new Playback(this.replay, (this.keyframes[0] ?? this.game).clone(), this.keyframes);
  }

  private check(expected: number | undefined): void {
    if (stateCheck(this.game) !== expected) this.divergedAt ??= this.game.tick;
  }
}
