import type { Sound, Voice } from '../../src/engine/host/audio/sound.ts';
import type { EffectName } from '../../src/entities/balls/kinds.ts';
import { arpeggio, note } from './notes.ts';

export const tone = (
  wave: Voice['wave'],
  pitch: Voice['pitch'],
  seconds: number,
  volume: number,
  rest?: Partial<Voice>,
): Voice => ({ wave, pitch, seconds, volume, ...rest });

export const BRICKS_SOUNDS = {
  serve: [tone('sine', [300, 620], 0.14, 0.35)],
  paddle: [tone('sine', [190, 330], 0.14, 0.5), tone('noise', [900, 500], 0.04, 0.15)],
  bump: [tone('triangle', [150, 520], 0.16, 0.3), tone('noise', [500, 2200], 0.12, 0.16)],
  split: [tone('sine', [500, 1000], 0.1, 0.3), tone('noise', [3000, 6000], 0.12, 0.2)],
  wall: [tone('sine', [260, 200], 0.06, 0.22)],
  hit: [tone('triangle', [note(-12)], 0.12, 0.34), tone('noise', [1800, 1200], 0.03, 0.16)],
  break: [
    tone('triangle', [note(-12)], 0.24, 0.32),
    tone('sine', [note(0)], 0.16, 0.16),
    tone('noise', [2400, 900], 0.09, 0.26),
  ],
  clink: [
    tone('sine', [1480], 0.1, 0.13),
    tone('sine', [2210], 0.06, 0.08),
    tone('triangle', [170, 120], 0.05, 0.2),
  ],
  dud: [tone('sine', [200, 130], 0.1, 0.3, { vibrato: [35, 200] })],
  heal: [tone('sine', [700, 1050], 0.16, 0.07)],
  grow: [tone('triangle', [180, 260, 520], 0.25, 0.22, { vibrato: [18, 150] })],
  explosion: [tone('noise', [900, 110], 0.45, 0.8), tone('sine', [130, 40], 0.35, 0.55)],
  lightning: [
    tone('noise', [6000, 1200], 0.14, 0.45),
    tone('noise', [500, 90], 0.6, 0.7, { delay: 0.06, vibrato: [19, 600] }),
  ],
  shot: [tone('sine', [1100, 380], 0.09, 0.14)],
  ballLost: [tone('sine', [420, 160], 0.22, 0.22)],
  lifeLost: [
    tone('triangle', [440, 300, 110], 0.7, 0.35, { vibrato: [7, 60] }),
    tone('noise', [900, 180], 0.35, 0.5),
  ],
  star: [tone('sine', [note(7)], 0.16, 0.13), tone('sine', [note(19)], 0.07, 0.04)],
  heatUp: [tone('noise', [500, 4200], 0.4, 0.3), ...arpeggio([-12, -5, 0], 0.06, 0.2)],
  heatDown: [tone('noise', [7000, 1800], 0.5, 0.22)],
  splash: [tone('noise', [1300, 320], 0.16, 0.3)],
  finale: [
    tone('noise', [5000, 7000], 0.7, 0.16, { vibrato: [40, 700] }),
    ...arpeggio([0, 7, 12, 7, 12, 19], 0.08, 0.2),
  ],
  rocket: [tone('sine', [700, 2100], 0.3, 0.07, { vibrato: [28, 90] })],
  firework: [
    tone('sine', [170, 60], 0.14, 0.35),
    tone('noise', [6000, 2500], 0.3, 0.18, { delay: 0.05, vibrato: [45, 900] }),
  ],
  lastBrick: [tone('sine', [120, 32], 1.1, 0.6), tone('noise', [2600, 140], 1.2, 0.55)],
  cleared: arpeggio([-5, 0, 4, 7, 12, 16, 19], 0.07, 0.22),
} satisfies Record<string, Sound>;

const coin = (...semitones: number[]): Sound => arpeggio(semitones, 0.045, 0.16);

/** What each effect sounds like as it starts. Good ones rise, and bad ones fall or buzz. */
export const EFFECT_SOUNDS: Readonly<Record<EffectName, Sound>> = {
  'points-200': coin(7, 12),
  'points-500': coin(9, 16),
  'points-1000': coin(7, 12, 16),
  'points-2000': coin(9, 14, 21),
  'points-5000': coin(7, 12, 16, 19),
  'points-10000': coin(7, 12, 16, 19, 24),
  'gold-shower': coin(24, 19, 21, 16, 19, 12, 24),
  longer: [tone('triangle', [220, 260, 520], 0.4, 0.32)],
  shorter: [tone('triangle', [520, 260, 200], 0.35, 0.32)],
  sticky: [tone('sine', [160, 420, 200, 520], 0.35, 0.4, { vibrato: [22, 250] })],
  gun: [
    tone('noise', [2600, 1500], 0.05, 0.5),
    tone('square', [180, 360], 0.08, 0.1, { delay: 0.11 }),
    tone('noise', [3400], 0.05, 0.5, { delay: 0.11 }),
  ],
  frozen: [...arpeggio([31, 28, 25, 22], 0.04, 0.1), tone('noise', [7000, 3500], 0.4, 0.2)],
  'ghost-paddle': [tone('sine', [420, 640, 330], 0.8, 0.28, { vibrato: [6, 110] })],
  'extra-ball': [tone('sine', [350, 700], 0.1, 0.35), tone('sine', [520, 1040], 0.14, 0.35, { delay: 0.1 })],
  piercing: [tone('sawtooth', [300, 1500], 0.3, 0.09), tone('noise', [2000, 8000], 0.3, 0.2)],
  explosive: [
    tone('noise', [5000, 6500], 0.3, 0.22, { vibrato: [40, 700] }),
    tone('sine', [90, 220], 0.3, 0.45, { delay: 0.15 }),
  ],
  weak: [tone('sine', [560, 480, 240], 0.55, 0.26, { vibrato: [11, 120] })],
  chaotic: arpeggio([3, -6, 10, -1, 6, -8], 0.05, 0.18),
  fast: [tone('sawtooth', [110, 160, 520], 0.4, 0.1, { vibrato: [30, 120] })],
  slow: [tone('sine', [520, 330, 262], 0.7, 0.3), tone('sine', [780, 495, 392], 0.7, 0.14)],
  life: arpeggio([0, 4, 7, 12, 7, 12], 0.07, 0.22),
  floor: arpeggio([-17, -12, -5], 0.07, 0.4),
  darkness: [tone('triangle', [220, 70], 0.8, 0.4), tone('triangle', [233, 74], 0.8, 0.25)],
  random: arpeggio([0, 6, 2, 8], 0.035, 0.16),
  joker: arpeggio([12, 7, 12, 16, 12, 19], 0.055, 0.2),
  'end-effects': [0, 0.11, 0.22].map((delay) => tone('noise', [1400, 2600], 0.1, 0.35, { delay })),
  'more-time': [0, 1, 2, 3].map((beat) =>
    tone('sine', [beat % 2 ? 900 : 1200], 0.06, 0.25, { delay: beat * 0.1 }),
  ),
  'good-magnet': [tone('triangle', [200, 400], 0.5, 0.28, { vibrato: [16, 300] })],
  'bad-magnet': [tone('square', [200, 100], 0.5, 0.08, { vibrato: [16, 300] })],
  split: [tone('triangle', [523, 784], 0.22, 0.22), tone('triangle', [523, 392], 0.22, 0.22)],
  accelerate: [tone('sawtooth', [300, 900], 0.14, 0.08)],
  downfall: [tone('sine', [1100, 250], 0.25, 0.25)],
};
