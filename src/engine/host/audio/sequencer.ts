import type { Sound, Tune } from './sound.ts';

/** Seconds: longer than a slow frame, and short enough for a pause to be heard at once. */
const LOOKAHEAD = 0.15;

/** Keeps the place in a tune, and hands out each note a little before it is due. */
export class Sequencer {
  private tune: Tune | undefined;
  private step = 0;
  private dueAt = 0;

  /** `now` and `at` are seconds on the audio clock. */
  advance(tune: Tune, layers: number, now: number, play: (note: Sound, at: number) => void): void {
    if (tune !== this.tune) [this.tune, this.step] = [tune, 0];
    // After a pause it carries on from the same step, rather than catching up.
    this.dueAt = Math.max(this.dueAt, now);
    for (; this.dueAt < now + LOOKAHEAD; this.dueAt += tune.stepSeconds, this.step++) {
      for (const layer of tune.layers.slice(0, layers)) {
        const note = layer[this.step % layer.length];
        if (note) play(note, this.dueAt);
      }
    }
  }
}
