import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck } from '../score.ts';

const piston = struck('square', 0.12, 0.04, 2);
const mallet = struck('triangle', 0.28, 0.09, 4);
const anvil = struck('sine', 0.2, 0.035, 2.76);
const relay = struck('square', 0.07, 0.018, 2);
const horn = struck('sawtooth', 0.24, 0.03, 2);

const CLOCKWORK: Section = {
  chords: 'g3 g3 f4 c4 g3 g3 f4 g3',
  melody: `g5 g5 . d5 . g5 . b5 | a5 g5 . d5 . . f5 . | f5 f5 . c5 . f5 . a5 | g5 . e5 . c5 . d5 . |
           g5 g5 . d5 . g5 . b5 | d6 . b5 . g5 . d5 . | c5 f5 a5 . c6 . a5 . | g5 . . g4 g5 . . .`,
};
const ASSEMBLY: Section = {
  chords: 'e4m c4 g3 d4 e4m c4 a3 d4',
  melody: `e5 . b4 e5 . b4 g5 . | e5 . c5 e5 . c5 g5 . | d5 . b4 d5 . b4 g5 . | f#5 . . a5 . . d5 . |
           b5 . g5 b5 . g5 e5 . | c6 . g5 c6 . g5 e5 . | c#5 e5 a5 . e5 a5 c#6 . | d6 . a5 . f#5 . d5 .`,
};
const EUREKA: Section = {
  chords: 'c4 d4 b3m e4m c4 d4 f4 d4',
  melody: `c5 d5 e5 . g5 . . . | d5 e5 f#5 . a5 . . . | b5 . a5 . f#5 . d5 . | e5 . g5 . b4 . . . |
           e5 f#5 g5 . c6 . . . | f#5 g5 a5 . d6 . . . | c6 . a5 c6 . a5 f5 . | a5 a5 . f#5 . d5 . .`,
};
const FORM = [CLOCKWORK, ASSEMBLY, CLOCKWORK, EUREKA, ASSEMBLY, EUREKA];

export const BLUEPRINT_TUNE: Tune = {
  stepSeconds: 0.17,
  layers: [
    accompany(piston, FORM, '0.30.032'),
    part(mallet, melodyOf(FORM)),
    drums('ktwtkkwt'),
    accompany(anvil, FORM, '..5...57'),
    drums('..s...s...s..sss'),
    accompany(relay, FORM, '63746375'),
    part(shifted(horn, -12), melodyOf(FORM)),
  ],
};

const clicks = (count: number, gap: number, pitch: number): Sound =>
  Array.from({ length: count }, (_, click) => ({
    wave: 'square',
    pitch: [pitch * (1 + click / 12), pitch * 0.7],
    seconds: 0.03,
    volume: 0.08,
    delay: click * gap,
  }));

export const BLUEPRINT_SOUNDS = {
  relay: clicks(2, 0.05, 1300),
  cog: clicks(3, 0.045, 620),
  belt: [{ wave: 'sawtooth', pitch: [300, 760], seconds: 0.2, volume: 0.08, vibrato: [30, 120] }],
  screw: [{ wave: 'triangle', pitch: [900, 1500], seconds: 0.7, volume: 0.12, vibrato: [9, 220] }],
  scratch: [{ wave: 'noise', pitch: [2600, 3800, 2600], seconds: 1.2, volume: 0.25 }],
  reel: clicks(9, 0.09, 950),
  zip: [{ wave: 'sawtooth', pitch: [700, 2300], seconds: 0.14, volume: 0.12 }],
  hooter: [0, 0.4].map((delay) => ({ wave: 'square', pitch: [466], seconds: 0.24, volume: 0.09, delay })),
  clang: [523, 1370, 2210].map((pitch) => ({
    wave: 'triangle',
    pitch: [pitch],
    seconds: 0.45,
    volume: 0.13,
  })),
  release: [...clicks(1, 0, 420), { wave: 'noise', pitch: [500, 1300, 400], seconds: 0.8, volume: 0.45 }],
} satisfies Record<string, Sound>;
