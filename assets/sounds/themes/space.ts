import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

/** It slides up to each note, and wavers there. */
const theremin: Instrument = (pitch) => [
  {
    wave: 'sine',
    pitch: [pitch * 0.94, pitch, pitch, pitch, pitch],
    seconds: 1,
    volume: 0.09,
    vibrato: [6, 30],
  },
];
const pulse = struck('square', 0.16, 0.026, 2);
const drone = struck('triangle', 0.9, 0.07, 2);
const beacon = struck('sine', 0.2, 0.03, 3);
const horn = struck('sawtooth', 0.5, 0.04, 2);

const LIFT_OFF: Section = {
  chords: 'd4 e4 d4 e4 b3m g3 a#3 c4',
  melody: `d5 . . . a5 . . . | g#5 . . . . . e5 . | f#5 . . . d6 . . . | b5 . . . . . . . |
           d6 . . c#6 b5 . f#5 . | g5 . . . d5 . . . | f5 . . a#5 d6 . . . | e6 . . . c6 . g5 .`,
};
const ORBIT: Section = {
  chords: 'd4 a#3 d4 a#3 g3m d4 e4 a3',
  melody: `a5 . f#5 . a5 . d6 . | d6 . . . a#5 . f5 . | a5 . f#5 . d5 . f#5 . | f5 . . . . . . . |
           g5 . a#5 . d6 . . c6 | a5 . . . f#5 . . . | g#5 . b5 . e6 . . d6 | c#6 . . . a5 . . .`,
};
const FAR_SIDE: Section = {
  chords: 'b3m g3m b3m g3m e4m f#4m g4 a4',
  melody: `f#5 . . . . . b5 . | a#5 . . . . . g5 . | f#5 . . . d5 . . . | d5 . . . g5 . a#5 . |
           b5 . . . g5 . e5 . | c#6 . . . a5 . f#5 . | d6 . . . b5 . g5 . | e6 . . . c#6 . a5 .`,
};
const FORM = [LIFT_OFF, ORBIT, LIFT_OFF, FAR_SIDE, ORBIT, FAR_SIDE];

/** A theremin over a running pulse. */
export const SPACE_TUNE: Tune = {
  stepSeconds: 0.17,
  layers: [
    accompany(pulse, FORM, '02324232'),
    part(theremin, melodyOf(FORM)),
    accompany(drone, FORM, '0.....2.'),
    drums('k...k..tk...k.tt'),
    accompany(beacon, FORM, '6..8..7.'),
    drums('.tst.tst'),
    part(shifted(horn, -12), melodyOf(FORM)),
  ],
};

export const SPACE_SOUNDS = {
  sling: [
    { wave: 'sine', pitch: [330, 440, 1320], seconds: 0.5, volume: 0.32, vibrato: [18, 60] },
    { wave: 'noise', pitch: [600, 3600], seconds: 0.45, volume: 0.2 },
  ],
  charging: [{ wave: 'sawtooth', pitch: [180, 620], seconds: 0.75, volume: 0.09, vibrato: [11, 150] }],
  pulling: [{ wave: 'triangle', pitch: [760, 320], seconds: 1.1, volume: 0.26, vibrato: [7, 350] }],
  opening: [{ wave: 'sine', pitch: [500, 1500], seconds: 0.8, volume: 0.18, vibrato: [24, 400] }],
  blink: [{ wave: 'square', pitch: [2000, 400, 1100], seconds: 0.16, volume: 0.1 }],
  klaxon: [0, 0.32].map((delay) => ({
    wave: 'square',
    pitch: [370, 520],
    seconds: 0.3,
    volume: 0.08,
    delay,
  })),
  marching: [520, 465, 415, 390].map((pitch, step) => ({
    wave: 'square',
    pitch: [pitch],
    seconds: 0.09,
    volume: 0.08,
    delay: step * 0.09,
  })),
} satisfies Record<string, Sound>;
