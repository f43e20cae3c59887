import { circle, compound } from '../../../../engine/sim/collision/core.ts';
import type { GuardianBody } from '../guardian-body.ts';
import { EYE, outline, SCALE, swing } from '../v1/guardians.ts';

const crawl = { sway: swing(110, 45) };
export const SNAIL: GuardianBody = {
  name: 'snail',
  underside: 680,
  head: {
    ...EYE,
    ...crawl,
    at: { x: 228, y: 818 },
    body: compound([
      outline([-20, 0], [84, 0], [64, 28], [10, 28]),
      circle({ x: 104, y: 6 }, 54),
      outline([0, 0], [-20, 0], [-36, -24], [-82, -42], [-82, -48], [0, -48]),
      outline([84, -24], [180, -24], [170, -48], [84, -48]),
    ]),
  },
  limbs: [{ ...crawl, at: { x: 144, y: 770 }, cell: SCALE, rows: ['222222', '1B11W1', '.1..1.'] }],
};

export const OWL: GuardianBody = {
  name: 'owl',
  underside: 680,
  head: {
    ...EYE,
    at: { x: 228, y: 818 },
    sway: swing(105, 90),
    body: compound([
      outline([-38, 0], [122, 0], [126, 48], [-42, 48]),
      outline([0, 0], [-70, 0], [-96, -26], [-74, -48], [0, -48]),
      outline([84, 0], [154, 0], [180, -26], [158, -48], [84, -48]),
    ]),
  },
  limbs: [{ at: { x: 102, y: 744 }, cell: SCALE, rows: ['33s..B33', '.22..22.'], sway: swing(76, -70) }],
};

const lurk = { sway: swing(90, 55) };
export const KRAKEN: GuardianBody = {
  name: 'kraken',
  underside: 650,
  head: {
    ...EYE,
    ...lurk,
    at: { x: 228, y: 818 },
    body: compound([
      outline([-20, 0], [104, 0], [42, 62]),
      outline([-20, 0], [0, 0], [0, -48], [-20, -48]),
      outline([84, 0], [104, 0], [104, -48], [84, -48]),
    ]),
  },
  limbs: [
    { ...lurk, at: { x: 123, y: 770 }, cell: SCALE, rows: ['4433344', '3.3S3.3', '3.2.2.3', '2.....2'] },
  ],
};
