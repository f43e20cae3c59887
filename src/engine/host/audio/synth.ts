import { inSpareMoments } from '../spare-time.ts';
import { buildOf, Instrument } from './instrument.ts';
import type { Sound, Voice } from './sound.ts';

const IDLE_SECONDS = 1;
/** The first oscillator of each builds its tables, which takes a slow phone most of a frame. */
const WAVES = ['sine', 'triangle', 'square', 'sawtooth'] as const;

/** Each has a volume of its own. */
export type Channel = 'effects' | 'music';

/** Of one build. Nobody hears more in a pile-up of effects, and a tune takes only what it is written for. */
const MOST_VOICES: Readonly<Record<Channel, number>> = { effects: 16, music: Infinity };

/** Plays many sounds at once. Its instruments are used again, as nodes are slow to make and to collect. */
export class Synth {
  private readonly channels: Readonly<Record<Channel, GainNode>>;
  private readonly noise: AudioBuffer;
  /** By channel and build. */
  private readonly racks = new Map<string, Instrument[]>();
  private unplugging: ReturnType<typeof setTimeout> | undefined;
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
    inSpareMoments(WAVES.map((type) => () => new OscillatorNode(context, { type })));
  }

  /** A gain, from 0 to 1. */
  setVolume(channel: Channel, volume: number): void {
    if (volume === this.volumes[channel]) return;
    this.channels[channel].gain.value = this.volumes[channel] = volume;
  }

  /** Plays `sound` once, `cents` off its own pitch. `at` is a time on the context's clock. */
  play(sound: Sound, cents: number, channel: Channel = 'effects', at = this.context.currentTime): void {
    for (const voice of sound) this.instrumentFor(voice, channel).play(voice, cents, at);
  }

  /** Holds `sound` at its last pitch until the returned function is called. */
  hold(sound: Sound): () => void {
    const held = sound.map((voice) => {
      const instrument = this.instrumentFor(voice, 'effects');
      instrument.hold(voice, this.context.currentTime);
      return instrument;
    });
    return () => {
      for (const instrument of held) instrument.release(this.context.currentTime);
    };
  }

  private instrumentFor(voice: Voice, channel: Channel): Instrument {
    const key = `${channel} ${buildOf(voice)}`;
    const rack = this.racks.get(key) ?? [];
    this.racks.set(key, rack);
    this.unplugging ??= setTimeout(this.unplugIdle, IDLE_SECONDS * 1000);
    const now = this.context.currentTime;
    const free = rack.find(({ freeAt }) => freeAt < now);
    if (free) return free;
    // The voice that is nearest its end gives way.
    if (rack.length >= MOST_VOICES[channel]) return rack.reduce((a, b) => (b.freeAt < a.freeAt ? b : a));
    const added = new Instrument(voice, this.noise, this.channels[channel]);
    rack.push(added);
    return added;
  }

  /** Comes round again for as long as any is in use. */
  private readonly unplugIdle = (): void => {
    const { currentTime, state } = this.context;
    let isInUse = false;
    for (const instrument of [...this.racks.values()].flat()) {
      if (instrument.freeAt < currentTime - IDLE_SECONDS) instrument.unplug();
      else isInUse = true;
    }
    this.unplugging =
      isInUse && state !== 'closed' ? setTimeout(this.unplugIdle, IDLE_SECONDS * 1000) : undefined;
  };
}
