// Each guardian is painted around its weak spot, at the origin. Its arms are apart, so that they can move.
import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import type { Shape } from '../../../src/engine/sim/collision/index.ts';
import type { Vec } from '../../../src/engine/sim/vec.ts';
import type { GuardianBody } from '../../../src/entities/balls/rules/guardian-body.ts';
import { CRAB, JELLYFISH, SERPENT } from '../../../src/entities/balls/rules/v1/guardians.ts';
import { darker, lighter, mix, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box as brickBox, oval, polygon, type Point } from '../shapes.ts';
import { FACE_ART, paintFace } from './guardian-face.ts';
import { KRAKEN, OWL, paintShell, SNAIL, spots, type Figure } from './guardian-figures.ts';

const { pink, red, violet, white, yellow } = PALETTE;

export const HIDES = {
  crab: mix(red, PALETTE.orange, 0.25),
  serpent: mix(PALETTE.green, '#00a88f', 0.55),
  jellyfish: mix(violet, pink, 0.35),
  snail: SNAIL.hide,
  owl: OWL.hide,
  kraken: KRAKEN.hide,
};

type Name = keyof typeof HIDES;

interface Features {
  /** Under the hide. */
  readonly behind: (pen: Pen) => void;
  /** On it. */
  readonly markings: (pen: Pen) => void;
}

/** The right half of each: the left is its mirror image. */
const FEATURES: Readonly<Partial<Record<Name, Features>>> = {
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

const planOf = (name: Name): GuardianBody | undefined =>
  [CRAB, SERPENT, JELLYFISH].find((plan) => plan.name === name);

/** In a portrait, the bricks nearest the eye, without which some bodies are only a frame. */
function paintLimbs(pen: Pen, name: Name): void {
  const plan = planOf(name);
  if (!plan) return;
  const eye = { x: plan.head.at.x + plan.head.cell.width / 2, y: plan.head.at.y - plan.head.cell.height / 2 };
  for (const { at, cell, rows } of plan.limbs)
    rows.forEach((row, down) =>
      Array.from(row).forEach((mark, across) => {
        const [x, y] = [
          at.x + (across + 0.5) * cell.width - eye.x,
          eye.y - at.y + (down + 0.5) * cell.height,
        ];
        if (mark === '.' || y > 80 || Math.abs(x) > 120) return;
        pen.shape(brickBox(x, y, cell.width - 3, cell.height - 3, 6), lighter(HIDES[name], 0.35), {
          shade: 4,
        });
      }),
    );
}

/** Paints a body from its collision shape, so that the two agree. */
function paintFromPlan(pen: Pen, name: Name): void {
  const head = planOf(name)?.head;
  if (!head) return;
  pen.mirrored(() => FEATURES[name]?.behind(pen));
  for (const outline of outlinesOf(head.body, { x: head.cell.width / 2, y: -head.cell.height / 2 }))
    pen.shape(outline, HIDES[name], { shadow: true, shade: 8, line: 3.4 });
  pen.mirrored(() => FEATURES[name]?.markings(pen));
}

export const FIGURES: Readonly<Record<Name, Figure>> = {
  crab: {
    hide: HIDES.crab,
    box: { x: 0, y: 28, width: 372, height: 212 },
    paint: (pen) => paintFromPlan(pen, 'crab'),
    arm: {
      box: { x: 0, y: -34, width: 64, height: 88 },
      joint: { x: 104, y: -26 },
      swing: [55, 20],
      isHidden: true,
      paint(pen) {
        pen.line('M0 0 V-24', { line: 12 });
        pen.line('M0 0 V-24', { line: 6.5, ink: HIDES.crab });
        pen.shape('M0 -18 C-30 -22 -30 -60 -10 -73 L0 -44 L14 -68 C32 -52 26 -20 0 -18 Z', HIDES.crab, {
          shade: 5,
        });
      },
    },
  },
  serpent: {
    hide: HIDES.serpent,
    box: { x: 0, y: -12, width: 196, height: 118 },
    paint: (pen) => paintFromPlan(pen, 'serpent'),
    arm: {
      box: { x: 36, y: -14, width: 84, height: 104 },
      joint: { x: 54, y: -8 },
      swing: [10, -8],
      isHidden: true,
      paint(pen) {
        pen.shape('M0 -24 L34 -60 Q40 -40 64 -40 Q56 -20 73 -6 Q56 4 58 30 L0 16 Z', PALETTE.orange, {
          shade: 5,
        });
        pen.line('M4 -8 L62 -38 M4 -2 L70 -6', { line: 1.8 });
      },
    },
  },
  jellyfish: {
    hide: HIDES.jellyfish,
    box: { x: 0, y: -28, width: 240, height: 128 },
    paint: (pen) => paintFromPlan(pen, 'jellyfish'),
    arm: {
      box: { x: 30, y: 0, width: 68, height: 40 },
      joint: { x: 92, y: -28 },
      swing: [0, -35],
      isHidden: true,
      paint: (pen) => pen.shape('M0 4 L28 -15 L30 -3 L60 -8 L26 15 L23 3 Z', yellow, { line: 2.4 }),
    },
  },
  snail: SNAIL,
  owl: OWL,
  kraken: KRAKEN,
};

const NAMES = Object.keys(FIGURES) as Name[];

const cropped = ({ box, paint }: Pick<Figure, 'box' | 'paint'>): Drawing =>
  drawing(box.width, box.height, (pen) => pen.at({ x: -box.x, y: -box.y }, () => paint(pen)));

/** The whole guardian, scaled to fit, for menus. */
export function guardianPortrait(name: Name, width = 150, height = 100): Drawing {
  const { box, paint, arm } = FIGURES[name];
  const scale = Math.min(width / Math.max(box.width, 300), height / Math.max(box.height, 200));
  return drawing(width, height, (pen) =>
    pen.at({ y: -Math.max(box.y, -6) * scale, scale }, () => {
      if (name === 'snail') pen.at(SHELL, () => paintShell(pen));
      if (!arm.isHidden)
        pen.mirrored(() => pen.at({ ...arm.joint, turn: arm.swing[0] }, () => arm.paint(pen)));
      paintLimbs(pen, name);
      paint(pen);
      paintFace(pen);
    }),
  );
}

/** Where the snail carries its shell. */
export const SHELL = { x: 62, y: -30 };

export const GUARDIAN_ART = {
  ...(Object.fromEntries(
    NAMES.flatMap((name) => [
      [`guardian-${name}`, cropped(FIGURES[name])],
      [`arm-${name}`, cropped(FIGURES[name].arm)],
    ]),
  ) as Art<`${'guardian' | 'arm'}-${Name}`>),
  ...FACE_ART,
  shell: drawing(124, 124, paintShell),
  /** One link of a tail or a tentacle, to be tinted. */
  bead: drawing(36, 36, (pen) =>
    pen.shape(oval(0, 0, 14), white, { line: 2, ink: darker(white, 0.6), shade: 5 }),
  ),
};
