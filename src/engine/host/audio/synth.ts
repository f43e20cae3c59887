import type { Sound, Voice } from './sound.ts';

/** Seconds: long enough not to click. */
const ATTACK = 0.006;
const RELEASE = 0.12;
/** Exponential ramps cannot reach zero. */
const SILENCE = 0.0005;

/** Each has a volume of its own. */
export type Channel = 'effects' | 'music';

/** Plays sounds on Web Audio nodes of their own, so that any number overlap. */
export class Synth {
  private readonly channels: Readonly<Record<Channel, GainNode>>;
  private readonly noise: AudioBuffer;
  private readonly volumes = { effects: 1, music: 1 };

  constructor(private readonly context: BaseAudioContext) {
    // The compressor evens out a pile-up; the curve after it keeps every sample short of full scale.
    const curve = Float32Array.from({ length: 257 }, (_, i) => Math.tanh(i / 128 - 1));
    const bus = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
    bus.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    this.channels = { effects: new GainNode(context), music: new GainNode(context) };
    for (const channel of Object.values(this.channels)) channel.connect(bus);
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  /** A gain, from 0 to 1. */
  setVolume(channel: Channel, volume: number): void {
    if (volume === this.volumes[channel]) return;
    this.channels[channel].gain.value = this.volumes[channel] = volume;
  }

  /** Plays `sound` once, `cents` off its own pitch. `at` is a time on the context's clock. */
  play(sound: Sound, cents: number, channel: Channel = 'effects', at = this.context.currentTime): void {
    for (const voice of sound) {
      const { level, sources, start } = this.start(voice, cents, channel, at);
      level.exponentialRampToValueAtTime(SILENCE, start + voice.seconds);
      for (const source of sources) source.stop(start + voice.seconds);
    }
  }

  /** Holds `sound` at its last pitch until the returned function is called. */
  hold(sound: Sound): () => void {
    const playing = sound.map((voice) => this.start(voice, 0, 'effects', this.context.currentTime));
    return () => {
      const now = this.context.currentTime;
      for (const { level, sources } of playing) {
        level.setTargetAtTime(0, now, RELEASE / 4);
        for (const source of sources) source.stop(now + RELEASE * 2);
      }
    };
  }

  private start(voice: Voice, cents: number, channel: Channel, at: number) {
    const { context } = this;
    const start = at + (voice.delay ?? 0);
    const sources: AudioScheduledSourceNode[] = [];
    let tone: OscillatorNode | BiquadFilterNode;
    if (voice.wave === 'noise') {
      const hiss = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      tone = new BiquadFilterNode(context, { type: 'bandpass', detune: cents });
      hiss.connect(tone);
      sources.push(hiss);
    } else {
      tone = new OscillatorNode(context, { type: voice.wave, detune: cents });
      sources.push(tone);
    }

    const [first, ...glide] = voice.pitch;
    tone.frequency.setValueAtTime(first, start);
    glide.forEach((pitch, i) => {
      tone.frequency.exponentialRampToValueAtTime(pitch, start + (voice.seconds * (i + 1)) / glide.length);
    });
    if (voice.vibrato) {
      const wobble = new OscillatorNode(context, { frequency: voice.vibrato[0] });
      wobble.connect(new GainNode(context, { gain: voice.vibrato[1] })).connect(tone.detune);
      sources.push(wobble);
    }

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice.volume, start + ATTACK);
    tone.connect(envelope).connect(this.channels[channel]);
    for (const source of sources) source.start(start);
    return { level: envelope.gain, sources, start };
  }
}
