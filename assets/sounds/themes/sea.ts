import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

/** Two reeds, a little out of tune with each other. */
const squeezebox: Instrument = (pitch) => [
  { wave: 'triangle', pitch: [pitch], seconds: 0.45, volume: 0.075 },
  { wave: 'sawtooth', pitch: [pitch * 1.006], seconds: 0.4, volume: 0.016 },
];
const droplet: Instrument = (pitch) => [
  { wave: 'sine', pitch: [pitch * 0.7, pitch, pitch], seconds: 0.16, volume: 0.045 },
];
const pluck = struck('triangle', 0.4, 0.07, 3);
const harp = struck('sine', 0.5, 0.04, 2);
const shipsBell = struck('sine', 1.4, 0.035, 2.76);
const reed = struck('square', 0.3, 0.028, 2);

const HAUL: Section = {
  chords: 'e4m e4m d4 d4 e4m g4 d4 e4m',
  melody: `e5 . e5 b5 . a5 | g5 f#5 e5 b4 . . | d5 . d5 a5 . g5 | f#5 e5 d5 a4 . . |
           e5 . g5 b5 . b5 | d6 . b5 g5 . b5 | a5 g5 f#5 d5 . f#5 | e5 . . . . b4`,
};
const SWELL: Section = {
  chords: 'g4 d4 e4m b3m c4 g3 a3 b3',
  melody: `b5 . . d6 . b5 | a5 . . f#5 . a5 | g5 a5 b5 e6 . b5 | d6 . . b5 . . |
           c6 . b5 g5 . e5 | b5 . a5 g5 . d5 | c#5 e5 a5 c#6 . a5 | b5 . . f#5 . d#5`,
};
const BECALMED: Section = {
  chords: 'c4 g3 a3m e4m c4 g3 d4 d4',
  melody: `e5 . . g5 . . | d5 . . . . b4 | c5 . e5 a5 . . | g5 . . e5 . . |
           g5 . . c6 . . | b5 . g5 d5 . . | f#5 . a5 d6 . c6 | a5 . . f#5 e5 d5`,
};
const FORM = [HAUL, SWELL, HAUL, BECALMED, SWELL, BECALMED, HAUL];

/** A shanty, with six steps to the bar. */
export const SEA_TUNE: Tune = {
  stepSeconds: 0.19,
  layers: [
    accompany(pluck, FORM, '0..2..'),
    part(squeezebox, melodyOf(FORM)),
    accompany(droplet, FORM, '.45.35'),
    drums('k.wk.wk.wkww'),
    accompany(harp, FORM, '345654'),
    accompany(shipsBell, FORM, '6.....'),
    part(shifted(reed, -12), melodyOf(FORM)),
  ],
};

const bubbling = (pitches: readonly number[], step: number): Sound =>
  pitches.map((pitch, index) => ({
    wave: 'sine',
    pitch: [pitch, pitch * 1.8],
    seconds: 0.1,
    volume: 0.24,
    delay: index * step,
  }));

export const SEA_SOUNDS = {
  boarding: bubbling([330, 420, 520, 660], 0.06),
  current: [{ wave: 'noise', pitch: [500, 800], seconds: 0.5, volume: 0.13, vibrato: [4, 500] }],
  gulping: bubbling([300, 340, 390], 0.22),
  puff: [
    { wave: 'triangle', pitch: [220, 700, 640], seconds: 0.3, volume: 0.35, vibrato: [20, 120] },
    { wave: 'noise', pitch: [700, 2400], seconds: 0.14, volume: 0.3 },
  ],
  humming: [{ wave: 'sawtooth', pitch: [200, 480], seconds: 0.8, volume: 0.08, vibrato: [40, 200] }],
  zap: [{ wave: 'sawtooth', pitch: [900, 600], seconds: 0.7, volume: 0.11, vibrato: [45, 900] }],
  gurgle: bubbling([420, 300, 380, 260, 340], 0.1),
  lash: [
    { wave: 'noise', pitch: [2600, 500], seconds: 0.22, volume: 0.45 },
    { wave: 'triangle', pitch: [380, 150], seconds: 0.16, volume: 0.25 },
  ],
} satisfies Record<string, Sound>;
