import type { Art, Drawing } from '../../../src/engine/render/drawing.ts';
import { darker, lighter, PALETTE, STEEL } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { around, box, oval, polygon, scatter, star } from '../shapes.ts';
import { BRICK_ART } from './bricks.ts';
import { DROP_ART } from './drops.ts';
import { PADDLE_ART } from './paddle.ts';

export { brickDrawing } from './brick-face.ts';

export const BALL_RADIUS = 9;

const { ink, white } = PALETTE;

const ball = (draw: (pen: Pen) => void) => drawing(38, 38, draw);

function paintInkBall(pen: Pen): void {
  pen.shape(oval(0, 0, BALL_RADIUS - 0.5), ink, { line: 2 });
  pen.line('M5.8 0.5 Q5.2 5.2 0.5 5.8', { line: 1.8, ink: PALETTE.hopper });
  pen.fill(oval(-3, -3.2, 2.6), white);
}

const burst = (radius: number, seed: number): string =>
  polygon(around(22, radius, radius, (index) => (index % 2 ? 0.52 : 0.78) + scatter(index + seed) * 0.22));

/** White, and fading to nothing at its rim. */
const glow: Drawing = {
  width: 64,
  height: 64,
  paint(context) {
    const gradient = context.createRadialGradient(0, 0, 10, 0, 0, 31);
    gradient.addColorStop(0, white);
    gradient.addColorStop(1, `${white}00`);
    context.fillStyle = gradient;
    context.fillRect(-32, -32, 64, 64);
  },
};

/** Each drawing is centred on its entity's collision box. Those that have a direction point right. */
export const BRICKS_ART = {
  ...BRICK_ART,
  ...DROP_ART,
  ...PADDLE_ART,
  ball: ball(paintInkBall),
  'ball-piercing': ball((pen) => {
    pen.shape('M17 0 L3 -9 C-13 -12 -13 12 3 9 Z', lighter(STEEL, 0.4), { line: 2.2 });
    pen.line('M4 -8 L-1 9 M10 -4 L7 6', { line: 1.6 });
  }),
  'ball-explosive': ball((pen) => {
    pen.shape(star(15, 8, 0.62), PALETTE.orange, { line: 1.6 });
    pen.shape(oval(0, 0, BALL_RADIUS - 1), PALETTE.red, { line: 2.2 });
    pen.fill(oval(-2.6, -2.8, 2.3), white);
  }),
  'ball-weak': ball((pen) => {
    pen.shape(oval(0, 0, BALL_RADIUS), white, { line: 2.2, dash: [3, 4.1] });
    pen.line('M-1 -8 L2 -3 L-2 0 L1 4', { line: 1.4 });
  }),
  'ball-chaotic': ball((pen) => {
    pen.shape(oval(0, 0, BALL_RADIUS), PALETTE.violet, { line: 2.2 });
    pen.line('M0 0 C3 0 3 4 0 4 C-6 4 -6 -4 0 -4.5 C6 -4 8 2 4 7', { line: 1.6 });
  }),
  bullet: drawing(14, 24, (pen) =>
    pen.shape('M-4 9 V-2 Q-4 -7 0 -10 Q4 -7 4 -2 V9 Z', PALETTE.red, { line: 1.9 }),
  ),
  blast: drawing(112, 112, (pen) => {
    pen.shape(burst(53, 3), PALETTE.orange, { line: 2.6 });
    pen.fill(burst(36, 40), PALETTE.yellow);
    pen.fill(burst(18, 70), white);
  }),
  /** One link of the floor, which repeats across the page. */
  floor: drawing(64, 24, (pen) => {
    pen.shape('M-29 -6 H29 V6 H-29 Z', PALETTE.green, { line: 2.4, shade: 4 });
    pen.shine('M-22 -1.5 H-6', 2);
  }),
  /** A slip of paper, which stretches to any width. */
  slip: drawing(128, 72, (pen) => pen.shape(box(0, 0, 118, 62, 12), white, { line: 1.6, ink: STEEL })),
  glow,
  /** No ink in its outline, so that hundreds of them stay behind the balls and the dangers. */
  'gold-star': drawing(30, 30, (pen) => {
    pen.shape(star(12.4, 5, 0.54), PALETTE.yellow, { line: 2, ink: darker(PALETTE.orange, 0.22) });
    pen.fill(oval(-1.8, -2, 1.7), white);
  }),
} satisfies Art;
