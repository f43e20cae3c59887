import type { Voice } from './sound.ts';

/** Seconds: long enough not to click. */
const ATTACK = 0.006;
const RELEASE = 0.12;
/** Exponential ramps cannot reach zero. */
const SILENCE = 0.0005;

/** What decides the nodes that a voice needs. A filter thumps when it leaps, so each keeps to one first pitch. */
export const buildOf = ({ wave, pitch, vibrato }: Voice): string =>
  `${wave} ${wave === 'noise' ? pitch[0] : ''} ${vibrato ? 'vibrato' : ''}`;

/** Web Audio nodes that play one voice after another, all of one build. */
export class Instrument {
  /** Seconds on the context's clock. */
  freeAt = 0;
  private readonly tone: OscillatorNode | BiquadFilterNode;
  private readonly envelope: GainNode;
  private readonly wobble: { readonly rate: AudioParam; readonly cents: AudioParam } | undefined;
  private isPlugged = false;

  constructor(
    { wave, vibrato }: Voice,
    noise: AudioBuffer,
    private readonly output: AudioNode,
  ) {
    const { context } = output;
    if (wave === 'noise') {
      const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      hiss.connect((this.tone = new BiquadFilterNode(context, { type: 'bandpass' })));
      hiss.start();
    } else {
      this.tone = new OscillatorNode(context, { type: wave });
      this.tone.start();
    }
    this.tone.connect((this.envelope = new GainNode(context, { gain: 0 })));
    if (!vibrato) return;
    const [swing, depth] = [new OscillatorNode(context), new GainNode(context)];
    swing.connect(depth).connect(this.tone.detune);
    swing.start();
    this.wobble = { rate: swing.frequency, cents: depth.gain };
  }

  /** Plays `voice` once, `cents` off its own pitch. `at` is a time on the context's clock. */
  play(voice: Voice, cents: number, at: number): void {
    this.freeAt = this.strike(voice, cents, at) + voice.seconds;
    this.envelope.gain.exponentialRampToValueAtTime(SILENCE, this.freeAt).setValueAtTime(0, this.freeAt);
    this.tone.frequency.setValueAtTime(voice.pitch[0], this.freeAt);
  }

  /** Holds `voice` at its last pitch until `release`. */
  hold(voice: Voice, at: number): void {
    this.strike(voice, 0, at);
    this.freeAt = Infinity;
  }

  release(now: number): void {
    this.freeAt = now + RELEASE * 2;
    this.envelope.gain.setTargetAtTime(0, now, RELEASE / 4).setValueAtTime(0, this.freeAt);
  }

  /** Nodes that lead nowhere cost the audio thread nothing. */
  unplug(): void {
    if (this.isPlugged) this.envelope.disconnect();
    this.isPlugged = false;
  }

  /** Returns when the voice starts. */
  private strike(voice: Voice, cents: number, at: number): number {
    const { tone, envelope, wobble } = this;
    const { pitch, seconds, vibrato } = voice;
    const start = at + (voice.delay ?? 0);
    tone.detune.value = cents;
    tone.frequency.cancelScheduledValues(0).setValueAtTime(pitch[0], start);
    for (const [index, hertz] of pitch.entries())
      if (index > 0)
        tone.frequency.exponentialRampToValueAtTime(hertz, start + (seconds * index) / (pitch.length - 1));
    if (wobble && vibrato) [wobble.rate.value, wobble.cents.value] = vibrato;
    // A browser may keep past events, and search them at every new one.
    envelope.gain.cancelScheduledValues(0).setValueAtTime(0, 0);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice.volume, start + ATTACK);
    if (!this.isPlugged) envelope.connect(this.output);
    this.isPlugged = true;
    return start;
  }
}
