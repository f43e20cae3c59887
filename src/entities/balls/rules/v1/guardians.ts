import { circle, compound, polygon, type Shape } from '../../../../engine/sim/collision/core.ts';
import { perTick } from '../../../../engine/sim/units.ts';
import type { GuardianBody, Swing } from '../guardian-body.ts';

export const outline = (...points: [x: number, y: number][]): Shape =>
  polygon(points.map(([x, y]) => ({ x, y })));

export const swing = (reach: number, speed: number): Swing => ({
  min: -reach,
  max: reach,
  start: 0,
  velocity: perTick(speed),
  swings: true,
});

export const EYE = { cell: { width: 84, height: 48 }, rows: ['1'] };
export const SCALE = { width: 42, height: 30 };

const scuttle = { sway: swing(85, 70) };
export const CRAB: GuardianBody = {
  name: 'crab',
  underside: 670,
  head: {
    ...EYE,
    ...scuttle,
    at: { x: 228, y: 818 },
    body: compound([
      outline([-84, 0], [168, 0], [130, 32], [42, 46], [-46, 32]),
      outline([-84, 0], [-118, -40], [-112, -110], [-84, -148], [-92, -90], [-84, -60]),
      outline([168, 0], [202, -40], [196, -110], [168, -148], [176, -90], [168, -60]),
    ]),
  },
  limbs: [
    { ...scuttle, at: { x: 144, y: 818 }, cell: { width: 42, height: 48 }, rows: ['*2..2*'] },
    { ...scuttle, at: { x: 144, y: 770 }, cell: SCALE, rows: ['233332', 'B2222W', '.1111.'] },
  ],
};

export const SERPENT: GuardianBody = {
  name: 'serpent',
  underside: 680,
  head: {
    ...EYE,
    at: { x: 228, y: 842 },
    sway: swing(150, 80),
    body: compound([
      outline([-14, 0], [98, 0], [80, 22], [4, 22]),
      outline([0, 0], [-14, 0], [-48, -22], [0, -48]),
      outline([84, 0], [98, 0], [132, -22], [84, -48]),
    ]),
  },
  limbs: [
    { at: { x: 102, y: 768 }, cell: SCALE, rows: ['33s33B33'], sway: swing(76, -90) },
    { at: { x: 123, y: 712 }, cell: SCALE, rows: ['2a2S2a2'], sway: swing(96, 120) },
  ],
};

const drift = { sway: swing(130, 60), bob: swing(22, 36) };
export const JELLYFISH: GuardianBody = {
  name: 'jellyfish',
  underside: 636,
  head: {
    ...EYE,
    ...drift,
    at: { x: 228, y: 796 },
    body: compound([
      outline([-63, 0], [147, 0], [112, 34], [42, 48], [-28, 34]),
      circle({ x: -40, y: -18 }, 30),
      circle({ x: 124, y: -18 }, 30),
    ]),
  },
  limbs: [{ ...drift, at: { x: 165, y: 748 }, cell: SCALE, rows: ['hhhhh', 'd1Z1d', '1.h.1'] }],
};
