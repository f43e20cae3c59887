import type { Art } from '../../../src/engine/render/drawing.ts';
import { EFFECT_NAMES, type EffectName } from '../../../src/entities/balls/kinds.ts';
import { lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, star } from '../shapes.ts';
import { EMBLEMS, SIGN_SIDE, SIGNS } from './signs.ts';

/** What a sign is set in. Its outline tells a player whether to catch it. */
const TOKENS = {
  coin(pen: Pen, sign: () => void) {
    pen.fill(oval(2.5, 3.5, 18), `${PALETTE.ink}26`);
    pen.at({ scale: 1.25 }, sign);
  },
  good(pen: Pen, sign: () => void) {
    pen.shape(box(0, 0, 41, 39, 11), lighter(PALETTE.blue, 0.45), { shadow: true, line: 2.6 });
    pen.shine('M-16 -8 Q-16 -15 -9 -15', 2);
    sign();
  },
  bad(pen: Pen, sign: () => void) {
    pen.shape(star(24, 11, 0.76), lighter(PALETTE.red, 0.22), { shadow: true, line: 2.4 });
    pen.at({ scale: 0.92 }, sign);
  },
  gamble(pen: Pen, sign: () => void) {
    pen.at({ turn: 45 }, () => pen.shape(box(0, 0, 36, 36, 4), PALETTE.yellow, { line: 2.6, shade: 4 }));
    pen.at({ scale: 0.9 }, sign);
  },
};

export type Token = keyof typeof TOKENS;

export const TOKEN_OF: Readonly<Record<EffectName, Token>> = {
  'points-200': 'coin',
  'points-500': 'coin',
  'points-1000': 'coin',
  'points-2000': 'coin',
  'points-5000': 'coin',
  'points-10000': 'coin',
  'gold-shower': 'good',
  longer: 'good',
  shorter: 'bad',
  sticky: 'good',
  gun: 'good',
  frozen: 'bad',
  'ghost-paddle': 'bad',
  'extra-ball': 'good',
  piercing: 'good',
  explosive: 'good',
  weak: 'bad',
  chaotic: 'bad',
  fast: 'bad',
  slow: 'good',
  life: 'good',
  floor: 'good',
  darkness: 'bad',
  random: 'gamble',
  joker: 'good',
  'end-effects': 'gamble',
  'more-time': 'good',
  'good-magnet': 'good',
  'bad-magnet': 'bad',
  split: 'good',
  accelerate: 'gamble',
  downfall: 'bad',
};

const DROP_SIDE = 58;

/** For each effect, its bare sign, and that sign on its token. */
export const DROP_ART = Object.fromEntries([
  ...EFFECT_NAMES.flatMap((name) => [
    [`sign-${name}`, drawing(SIGN_SIDE, SIGN_SIDE, SIGNS[name])],
    [
      `drop-${name}`,
      drawing(DROP_SIDE, DROP_SIDE, (pen) => TOKENS[TOKEN_OF[name]](pen, () => SIGNS[name](pen))),
    ],
  ]),
  ...Object.entries(EMBLEMS).map(([kind, paint]) => [`emblem-${kind}`, drawing(SIGN_SIDE, SIGN_SIDE, paint)]),
]) as Art<`${'sign' | 'drop'}-${EffectName}` | `emblem-${keyof typeof EMBLEMS}`>;

export const SPLIT_BUTTON = drawing(120, 120, (pen) => {
  pen.shape(oval(0, 0, 54), lighter(PALETTE.blue, 0.45), { shadow: true, shade: 6, line: 3.4 });
  pen.at({ scale: 2.3 }, () => SIGNS.split(pen));
});
