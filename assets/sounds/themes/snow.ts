import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

const celesta = struck('sine', 0.9, 0.08, 5);
const pizzicato = struck('triangle', 0.2, 0.085, 3);
const chime = struck('sine', 0.4, 0.025, 3);
const brass = struck('sawtooth', 0.3, 0.024, 2);
const sleighBells: Instrument = (pitch) => [
  { wave: 'noise', pitch: [8200], seconds: 0.11, volume: 0.04, vibrato: [40, 300] },
  { wave: 'sine', pitch: [pitch * 4], seconds: 0.08, volume: 0.008 },
];

const TROIKA: Section = {
  chords: 'e4m e4m a3m b3 e4m c4 b3 e4m',
  melody: `b5 . b5 . g5 a5 b5 . | e5 . . . e5 f#5 g5 . | a5 . a5 . e5 . c6 . | b5 . . . f#5 . . . |
           b5 . b5 . g5 a5 b5 . | e6 . . d6 c6 . g5 . | f#5 . b5 . d#5 . f#5 . | e5 . . . . . . .`,
};
const FIRESIDE: Section = {
  chords: 'g3 d4 e4m b3m c4 g3 a3m b3',
  melody: `d5 . . g5 b5 . . . | a5 . f#5 . d5 . . . | e5 . . g5 b5 . e6 . | d6 . . . b5 . . . |
           c6 . b5 a5 g5 . e5 . | d5 . g5 . b5 . . . | c6 . a5 . e5 . a5 . | f#5 . . . d#5 . . .`,
};
const FLURRY: Section = {
  chords: 'a3m e4m a3m e4m c4 g3 f4 b3',
  melody: `e6 c6 a5 . e6 c6 a5 . | b5 g5 e5 . . . . . | c6 a5 e5 . c6 a5 e5 . | g5 e5 b4 . . . . . |
           c5 e5 g5 . c6 . . . | b4 d5 g5 . b5 . . . | a5 . f5 . c5 . f5 . | d#5 . f#5 . b5 . a5 .`,
};
const FORM = [TROIKA, FIRESIDE, TROIKA, FLURRY, FIRESIDE, FLURRY];

export const SNOW_TUNE: Tune = {
  stepSeconds: 0.17,
  layers: [
    accompany(pizzicato, FORM, '0.4.2.4.'),
    part(celesta, melodyOf(FORM)),
    accompany(sleighBells, FORM, '3.333.33'),
    drums('k.w.k.ww'),
    accompany(chime, FORM, '.8.7.6.7'),
    drums('..s...s.'),
    part(shifted(brass, -12), melodyOf(FORM)),
  ],
};

export const SNOW_SOUNDS = {
  crunch: [{ wave: 'noise', pitch: [1700, 900], seconds: 0.1, volume: 0.2, vibrato: [60, 600] }],
  skid: [{ wave: 'noise', pitch: [6200, 3400], seconds: 0.5, volume: 0.2 }],
  tinkle: [2600, 3300, 2100].map((pitch, index) => ({
    wave: 'sine',
    pitch: [pitch],
    seconds: 0.18,
    volume: 0.08,
    delay: index * 0.04,
  })),
  honk: [0, 0.2, 0.4].map((delay) => ({
    wave: 'sawtooth',
    pitch: [430 + 300 * delay, 560 + 300 * delay],
    seconds: 0.13,
    volume: 0.09,
    delay,
  })),
  whirr: [{ wave: 'noise', pitch: [2200, 900, 2200], seconds: 1.6, volume: 0.25, vibrato: [12, 700] }],
  roar: [{ wave: 'noise', pitch: [300, 720], seconds: 1, volume: 0.55, vibrato: [17, 400] }],
  tumble: [{ wave: 'noise', pitch: [1100, 300], seconds: 0.9, volume: 0.6, vibrato: [8, 600] }],
} satisfies Record<string, Sound>;
