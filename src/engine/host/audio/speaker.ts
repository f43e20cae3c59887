import { onGesture, onLeave } from '../lifecycle.ts';
import { ClockWatch } from './clock-watch.ts';
import { Sequencer } from './sequencer.ts';
import type { Sound, Tune } from './sound.ts';
import { Synth, type Channel } from './synth.ts';

/** What a view needs of sound. */
export interface SoundOutput {
  play(sound: Sound, semitones?: number): void;
  /** Keeps a loop sounding through this frame. It stops by itself in the first frame without a call. */
  sustain(sound: Sound): void;
  /** Keeps the first `layers` of a tune playing through this frame. Without a call it waits where it is. */
  music(tune: Tune, layers: number): void;
}

/** Each repeat is up to this far off pitch, so that repeats do not drone. */
const VARIETY_CENTS = 45;
/** Repeats that are closer than this blur into one louder sound for more work. */
const REPEAT_GAP_MS = 45;

/** The browser's sound output, with its rules about when a page may be heard. */
export class Speaker implements SoundOutput {
  private context: AudioContext | undefined;
  private synth: Synth | undefined;
  private clock: ClockWatch | undefined;
  private sequencer = new Sequencer();
  private readonly loops = new Map<Sound, { stop: () => void; isWanted: boolean }>();
  private readonly playedAtMs = new WeakMap<Sound, number>();
  /** The sum of the frames so far. */
  private clockMs = 0;

  /** Volumes are from 0 to 1. */
  constructor(private readonly volumes: () => Readonly<Record<Channel, number>>) {
    // A call or an app switch locks audio again.
    onGesture(() => this.unlock());
    // A hidden page gets no frames in which to end its loops.
    onLeave(() => this.endFrame(0));
  }

  play(sound: Sound, semitones = 0): void {
    if (this.clockMs - (this.playedAtMs.get(sound) ?? -Infinity) < REPEAT_GAP_MS) return;
    this.playedAtMs.set(sound, this.clockMs);
    this.audible('effects')?.play(sound, semitones * 100 + (Math.random() * 2 - 1) * VARIETY_CENTS);
  }

  sustain(sound: Sound): void {
    const synth = this.audible('effects');
    if (!synth) return;
    const loop = this.loops.get(sound);
    if (loop) loop.isWanted = true;
    else this.loops.set(sound, { stop: synth.hold(sound), isWanted: true });
  }

  music(tune: Tune, layers: number): void {
    const synth = this.audible('music');
    if (!synth || !this.context) return;
    this.sequencer.advance(tune, layers, this.context.currentTime, (note, at) =>
      synth.play(note, 0, 'music', at),
    );
  }

  endFrame(elapsedMs: number): void {
    this.clockMs += elapsedMs;
    for (const [sound, loop] of this.loops) {
      if (!loop.isWanted) {
        loop.stop();
        this.loops.delete(sound);
      }
      loop.isWanted = false;
    }
  }

  /** Sounds given to a suspended context would all burst out when it resumes. */
  private audible(channel: Channel): Synth | undefined {
    const volume = this.volumes()[channel];
    this.synth?.setVolume(channel, volume);
    return this.context?.state === 'running' && volume > 0 ? this.synth : undefined;
  }

  /** Call it at a gesture. */
  unlock(): void {
    if (this.clock?.isStuck) this.discardContext();
    this.context ??= new AudioContext();
    this.synth ??= new Synth(this.context);
    this.clock ??= new ClockWatch(this.context);
    // A refusal is tried again at the next gesture.
    if (this.context.state !== 'running') this.context.resume().catch(() => undefined);
  }

  private discardContext(): void {
    this.clock?.stop();
    this.context?.close().catch(() => undefined);
    this.context = this.synth = this.clock = undefined;
    this.loops.clear();
    // The next clock starts from zero.
    this.sequencer = new Sequencer();
  }
}
