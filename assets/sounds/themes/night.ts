import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

const tiptoe = struck('triangle', 0.24, 0.09, 3);
const musicBox = struck('sine', 0.9, 0.08, 3);
const chime = struck('sine', 0.5, 0.025, 2);
const harpsichord = struck('sawtooth', 0.18, 0.025, 2);
const theremin: Instrument = (pitch) => [
  { wave: 'triangle', pitch: [pitch], seconds: 0.6, volume: 0.05, vibrato: [6, 45] },
];

// A waltz: six steps to a bar.
const TIPTOE: Section = {
  chords: 'd4m d4m g3m a3 d4m a#3 a3 d4m',
  melody: `d5 . f5 . a5 . | g#5 a5 . . f5 . | g5 . a#5 . d5 . | c#5 . e5 . a4 . |
           d5 . f5 . a5 . | d6 . . c6 a#5 . | a5 g5 e5 . c#5 . | d5 . . . . .`,
};
const ROOFTOPS: Section = {
  chords: 'f4 c4 g3m d4m a#3 f4 e4 a3',
  melody: `c6 . . a5 f5 . | g5 . . e5 c5 . | a#4 d5 g5 . a#5 . | a5 . . . f5 . |
           f5 . a#5 . d6 . | c6 . a5 . f5 . | e5 g#5 b5 . g#5 . | a5 . . . . .`,
};
const MIDNIGHT: Section = {
  chords: 'g3m d4m a3 d4m g3m d4m a#3 a3',
  melody: `g5 . . . d5 . | f5 . . . a4 . | e5 f5 e5 . c#5 . | d5 . a4 . . . |
           a#5 . a5 . g5 . | a5 . f5 . d5 . | f5 . d5 . a#4 . | a4 . c#5 . e5 .`,
};
const FORM = [TIPTOE, ROOFTOPS, TIPTOE, MIDNIGHT, ROOFTOPS, MIDNIGHT];

export const NIGHT_TUNE: Tune = {
  stepSeconds: 0.22,
  layers: [
    accompany(tiptoe, FORM, '0.2.1.'),
    part(musicBox, melodyOf(FORM)),
    drums('..t.t...t.tt'),
    accompany(chime, FORM, '...6.7'),
    drums('k.w.w.'),
    accompany(harpsichord, FORM, '345654'),
    part(theremin, melodyOf(FORM)),
  ],
};

export const NIGHT_SOUNDS = {
  kindle: [
    { wave: 'noise', pitch: [700, 2600], seconds: 0.18, volume: 0.3 },
    { wave: 'sine', pitch: [1175], seconds: 0.4, volume: 0.16, delay: 0.06 },
    { wave: 'sine', pitch: [1760], seconds: 0.4, volume: 0.1, delay: 0.13 },
  ],
  squeak: [0, 0.07, 0.16].map((delay) => ({
    wave: 'sine',
    pitch: [2600, 3400, 2800],
    seconds: 0.06,
    volume: 0.1,
    delay,
  })),
  flutter: [{ wave: 'noise', pitch: [600, 1100], seconds: 0.7, volume: 0.4, vibrato: [22, 1100] }],
  mew: [{ wave: 'sawtooth', pitch: [620, 940, 880, 520], seconds: 0.55, volume: 0.08, vibrato: [7, 30] }],
  hiss: [{ wave: 'noise', pitch: [5200, 3400], seconds: 0.35, volume: 0.3 }],
  moan: [{ wave: 'triangle', pitch: [340, 520, 470, 700], seconds: 0.9, volume: 0.2, vibrato: [6, 70] }],
  puff: [{ wave: 'noise', pitch: [1500, 450], seconds: 0.5, volume: 0.5 }],
} satisfies Record<string, Sound>;
