// Plays a take in the page, through its controls and menus, and times each frame.
import { MAX_FRAME_MS } from '../../../src/engine/host/fixed-step.ts';
import { isOver } from '../../../src/engine/sim/game.ts';
import type { Take } from '../takes/take.ts';
import { FRAME_MS, rushFrame, showFrame, wakeScreen } from './frames.ts';
import { game, Thumbs } from './thumbs.ts';
import { waitForGpu } from './gpu.ts';

const PACES = {
  /** A frame for each refresh of the screen. */
  live: () => showFrame(FRAME_MS),
  /** The same frames, without the waits between them. */
  rushed: () => rushFrame(FRAME_MS),
  /** The longest frames that the game will play. */
  skipped: () => rushFrame(MAX_FRAME_MS),
};
export type Pace = keyof typeof PACES;

export interface Longest {
  /** From the end of the frame before, so with every timer, idle callback, event, collection and wait in between. */
  ms: number;
  tick: number;
  screen: string;
}

export interface Timing {
  /** Of each frame that began with no menu open. */
  readonly scriptMs: number[];
  readonly longest: Record<'play' | 'menu', Longest>;
}

const PAUSE_TICK = 50;
/** The player looks at a menu for this long before each press, so that all of its painting is timed. */
const READING_FRAMES = 90;
const PATIENCE_MS = 20_000;

const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export class Player {
  private readonly thumbs = new Thumbs();
  private readonly answers: string[];
  private tick = 0;
  private hasPaused = false;
  /** Since the menu opened, or was last pressed. */
  private readFrames = 0;
  /** Spent on touches in this frame. A browser would have sent them before it. */
  private touchMs = 0;

  private constructor(private readonly take: Take) {
    this.answers = [...take.answers];
    game().beforeEachTick((tick) => {
      this.tick = tick + 1;
      const start = performance.now();
      this.thumbs.make({ drag: take.drags[tick] ?? 0, ...take.presses[tick] });
      this.touchMs += performance.now() - start;
    });
  }

  /** Opens the run, and draws its first frame. */
  static async open(take: Take): Promise<Player> {
    game().play(take.request);
    while (game().screen() !== 'play' || game().snapshot().tick > 0) await nextTask();
    const player = new Player(take);
    await PACES.live();
    return player;
  }

  /** Plays on to `tick`. With Infinity, that is until the result takes presses. */
  async playTo(tick: number, pace: Pace, afterFrame?: (beganInPlay: boolean) => void): Promise<Timing> {
    const none = (): Longest => ({ ms: 0, tick: 0, screen: '' });
    const timing: Timing = { scriptMs: [], longest: { play: none(), menu: none() } };
    waitForGpu();
    if (pace === 'live') await wakeScreen();
    let endedAt = performance.now();
    let moved = { tick: this.tick, at: endedAt };
    while (this.tick < tick && !this.isDone) {
      const before = game().screen();
      this.workMenus(before);
      this.touchMs = 0;
      const scriptMs = (await PACES[pace]()) - this.touchMs;
      const after = game().screen();
      if (before === 'play') timing.scriptMs.push(scriptMs);
      afterFrame?.(before === 'play');

      const screen = after === 'play' ? before : after;
      const longest = timing.longest[screen === 'play' ? 'play' : 'menu'];
      const ms = performance.now() - endedAt;
      endedAt += ms;
      if (ms > longest.ms) Object.assign(longest, { ms, tick: this.tick, screen });
      if (this.tick !== moved.tick) moved = { tick: this.tick, at: endedAt };
      if (endedAt - moved.at > PATIENCE_MS) throw new Error(`The game is stuck on the screen "${screen}".`);
    }
    if (this.isDone || this.tick > this.take.ticks) this.checkEnding();
    return timing;
  }

  /** Lets go of the screen and of the take. */
  leave(): void {
    this.thumbs.lift();
    game().beforeEachTick(() => undefined);
  }

  private get isDone(): boolean {
    return this.readFrames >= READING_FRAMES && game().controls().length > 0 && isOver(game().snapshot());
  }

  private workMenus(screen: string): void {
    const { thumbs, answers } = this;
    if (screen === 'play') {
      this.readFrames = 0;
      if (this.tick >= PAUSE_TICK) this.hasPaused ||= thumbs.press('pause');
      return;
    }
    thumbs.lift();
    if (++this.readFrames < READING_FRAMES) return;
    const choice = screen === 'pause' ? 'resume' : answers[0];
    if (!choice || !thumbs.press(choice)) return;
    this.readFrames = 0;
    if (screen !== 'pause') answers.shift();
  }

  private checkEnding(): void {
    const { request, ticks, score } = this.take;
    const end = game().snapshot();
    if (end.tick !== ticks || end.score !== score)
      throw new Error(`The page did not play ${JSON.stringify(request)} as it was rehearsed.`);
  }
}

/** Pauses the run on show, restarts it and plays for a moment, `count` times. */
export async function restart(count: number): Promise<void> {
  const thumbs = new Thumbs();
  for (let done = 0; done < count; done++) {
    thumbs.press('pause');
    while (!thumbs.press('restart')) await PACES.skipped();
    while (game().screen() !== 'play') await nextTask();
    while (game().snapshot().tick < PAUSE_TICK) await PACES.skipped();
  }
}
