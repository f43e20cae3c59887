// Each body is centred on its weak spot, and painted from its collision shape, so that the two agree.
import type { Art } from '../../../src/engine/render/drawing.ts';
import type { Shape } from '../../../src/engine/sim/collision/index.ts';
import type { Vec } from '../../../src/engine/sim/vec.ts';
import type { GuardianName } from '../../../src/entities/breakthrough/kinds.ts';
import type { GuardianPlan } from '../../../src/entities/breakthrough/rules/breakthrough-rules.ts';
import { GUARDIANS_1 } from '../../../src/entities/breakthrough/rules/v1/guardians.ts';
import { darker, lighter, mix, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, polygon, type Point } from '../shapes.ts';

const { ink, pink, red, violet, white, yellow } = PALETTE;

export const HIDES: Readonly<Record<GuardianName, string>> = {
  crab: mix(red, PALETTE.orange, 0.25),
  serpent: mix(PALETTE.green, '#00a88f', 0.55),
  jellyfish: mix(violet, pink, 0.35),
};

interface Features {
  /** Under the hide. */
  readonly behind: (pen: Pen) => void;
  /** On it. */
  readonly markings: (pen: Pen) => void;
}

const spots = (pen: Pen, colour: string, ...places: (readonly [number, number, number])[]): void => {
  for (const [x, y, radius] of places) pen.fill(oval(x, y, radius, radius * 0.75), lighter(colour, 0.5));
};

/** The right half of each: the left is its mirror image. */
const FEATURES: Readonly<Record<GuardianName, Features>> = {
  crab: {
    behind(pen) {
      for (const leg of ['M100 -36 L134 -56 L160 -38', 'M120 -26 L158 -30 L174 -4']) {
        pen.line(leg, { line: 12 });
        pen.line(leg, { line: 6.5, ink: HIDES.crab });
      }
      for (const y of [58, 76, 94]) pen.shape(`M134 ${y} l-13 9 l12 9 Z`, white, { line: 2 });
    },
    markings(pen) {
      spots(pen, HIDES.crab, [62, -44, 8], [84, -37, 5], [28, -55, 5], [144, 16, 6]);
      pen.line('M127 38 Q142 46 158 36', { line: 2.4 });
    },
  },
  serpent: {
    behind: (pen) => pen.shape('M26 -42 Q44 -48 52 -66 Q62 -44 48 -30 Z', yellow, { line: 2.6, shade: 4 }),
    markings(pen) {
      spots(pen, HIDES.serpent, [14, -37, 5], [62, -8, 5], [72, 0, 3]);
      pen.shape('M46 20 L51 40 L60 12 Z', white, { line: 2.2 });
    },
  },
  jellyfish: {
    behind: (pen) => pen.shape('M0 -70 L0 -88 L9 -78 L20 -86 L17 -66 Z', yellow, { line: 2.4 }),
    markings(pen) {
      spots(pen, HIDES.jellyfish, [52, -44, 9], [24, -58, 6], [76, -36, 4]);
      pen.fill(oval(84, 2, 13, 9), lighter(red, 0.25));
    },
  },
};

function outlinesOf(shape: Shape | undefined, centre: Vec): string[] {
  const place = ({ x, y }: Vec): Point => [x - centre.x, centre.y - y];
  if (shape?.kind === 'compound') return shape.parts.flatMap((part) => outlinesOf(part, centre)).reverse();
  if (shape?.kind === 'circle') return [oval(...place(shape.centre), shape.radius)];
  return shape?.kind === 'polygon' ? [polygon(shape.points.map(place))] : [];
}

function paintBody(pen: Pen, { name, head: { body, cell } }: GuardianPlan): void {
  const { behind, markings } = FEATURES[name];
  pen.mirrored(() => behind(pen));
  for (const outline of outlinesOf(body, { x: cell.width / 2, y: -cell.height / 2 }))
    pen.shape(outline, HIDES[name], { shadow: true, shade: 8, line: 3.4 });
  pen.mirrored(() => markings(pen));
}

const EYE = box(0, 0, 82, 46, 21);
const eye = (draw: (pen: Pen) => void) => drawing(104, 76, draw);
const brow = (pen: Pen): void => pen.line('M-44 -32 L0 -20 L44 -32', { line: 7 });

function paintOpenEye(pen: Pen): void {
  pen.shape(EYE, white, { line: 3.4 });
  pen.mirrored(() => pen.line('M39 2 l-8 -2 l-5 4 M31 0 l-3 -6', { line: 1.3, ink: red }));
}

function paintIris(pen: Pen): void {
  pen.shape(oval(0, 0, 16), yellow, { line: 2.4 });
  pen.fill(oval(0, 0, 6, 11), ink);
  pen.fill(oval(-5, -6, 3.5), white);
}

const SIZES: Readonly<Record<GuardianName, readonly [width: number, height: number]>> = {
  crab: [372, 268],
  serpent: [240, 188],
  jellyfish: [240, 188],
};

export const GUARDIAN_ART = {
  ...(Object.fromEntries(
    GUARDIANS_1.map((plan) => [
      `guardian-${plan.name}`,
      drawing(...SIZES[plan.name], (pen) => paintBody(pen, plan)),
    ]),
  ) as Art<`guardian-${GuardianName}`>),
  eye: eye(paintOpenEye),
  iris: drawing(38, 38, paintIris),
  brow: eye(brow),
  'eye-shut': eye((pen) => {
    pen.shape(EYE, lighter(red, 0.55), { line: 3.4, shade: 5 });
    pen.line('M-26 -11 L-4 0 L-26 11 M26 -11 L4 0 L26 11', { line: 4.5 });
  }),
  /** One link of a tail or a tentacle, to be tinted. */
  bead: drawing(36, 36, (pen) =>
    pen.shape(oval(0, 0, 14), white, { line: 2, ink: darker(white, 0.6), shade: 5 }),
  ),
};
