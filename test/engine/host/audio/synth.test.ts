import { afterEach, expect, test, vi } from 'vitest';
import { Synth } from '../../../../src/engine/host/audio/synth.ts';

afterEach(() => vi.useRealTimers());

const BLIP = [{ wave: 'sine', pitch: [400, 800], seconds: 0.25, volume: 0.5 }];

/** A synth on nodes that only note what they are connected to. */
function standInSynth() {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const param = new Proxy({}, { get: () => () => param, set: () => true });
  const tones = [];
  class Node {
    gain = param;
    frequency = param;
    detune = param;
    constructor(readonly context) {}
    connect = (next) => (this.next = next);
    disconnect = () => (this.next = undefined);
    start = () => tones.push(this);
  }
  for (const kind of ['Gain', 'Oscillator', 'DynamicsCompressor', 'WaveShaper'])
    vi.stubGlobal(`${kind}Node`, Node);
  const context = { currentTime: 0, state: 'running', createBuffer: () => ({ getChannelData: () => [] }) };
  const pass = (seconds) => {
    context.currentTime += seconds;
    vi.advanceTimersByTime(seconds * 1000);
  };
  return {
    synth: new Synth(context),
    tones,
    pass,
    plugged: () => tones.filter((tone) => tone.next.next).length,
  };
}

test('makes only as many oscillators as sound at once, and unplugs them in a silence', () => {
  const { synth, tones, pass, plugged } = standInSynth();
  for (let count = 0; count < 100; count++) {
    synth.play(BLIP, 0);
    pass(0.1);
  }
  expect([tones.length, plugged()]).toEqual([3, 3]);
  pass(3);
  expect([plugged(), vi.getTimerCount()]).toEqual([0, 0]);
  synth.play(BLIP, 0);
  expect([tones.length, plugged()]).toEqual([3, 1]);
});

test('leaves a held sound alone until it is released', () => {
  const { synth, tones, pass, plugged } = standInSynth();
  const release = synth.hold(BLIP);
  pass(5);
  synth.play(BLIP, 0);
  expect([tones.length, plugged()]).toEqual([2, 2]);
  release();
  pass(3);
  expect(plugged()).toBe(0);
});

test('a pile-up of effects shares 16 oscillators, and takes none from a held sound or from the music', () => {
  const { synth, tones, pass, plugged } = standInSynth();
  synth.hold(BLIP);
  for (let count = 0; count < 100; count++) synth.play(BLIP, 0);
  expect(tones).toHaveLength(16);
  for (let count = 0; count < 30; count++) synth.play(BLIP, 0, 'music');
  expect(tones).toHaveLength(16 + 30);
  pass(3);
  expect(plugged()).toBe(1);
});
