import { MENU_SOUNDS } from '../../../assets/sounds/menu.ts';
import type { SoundOutput } from '../../engine/host/audio/speaker.ts';

const BEAT_MS = 420;
const BEATS = 3;

/** Three, two, one: time to put fingers back on the keys before a run goes on. */
export class Countdown {
  /** The number on show. */
  beat = 0;
  /** How much of that beat has passed, from 0 to 1. */
  spent = 0;
  private leftMs = BEATS * BEAT_MS;

  constructor(private readonly sound: SoundOutput) {}

  get isDone(): boolean {
    return this.leftMs <= 0;
  }

  frame(elapsedMs: number): void {
    const beat = Math.ceil(this.leftMs / BEAT_MS);
    if (beat !== this.beat) this.sound.play(MENU_SOUNDS.count);
    this.beat = beat;
    this.spent = beat - this.leftMs / BEAT_MS;
    this.leftMs -= elapsedMs;
  }
}
