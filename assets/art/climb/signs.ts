import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { lighter, PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box, oval } from '../shapes.ts';

const { brown, red, white, yellow } = PALETTE;

/** White with a soft edge, built up in layers: a blur filter would be slow to paint. */
const glow = (width: number, height: number): Drawing => ({
  width,
  height,
  paint(context) {
    context.fillStyle = '#ffffff20';
    for (let inset = 1; inset < 13; inset++) {
      context.beginPath();
      context.roundRect(inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset, height);
      context.fill();
    }
  },
});

const lamplight: Drawing = {
  width: 128,
  height: 128,
  paint(context) {
    const light = context.createRadialGradient(0, 0, 10, 0, 0, 62);
    light.addColorStop(0, white);
    light.addColorStop(1, `${white}00`);
    context.fillStyle = light;
    context.fillRect(-64, -64, 128, 128);
  },
};

export const SIGN_ART = {
  lamplight,
  /** It points up, and its window is at its centre. */
  pin: drawing(74, 92, (pen) => {
    pen.shape('M0 -43 L10 -31.5 A33 33 0 1 1 -10 -31.5 Z', red);
    pen.shape(oval(0, 0, 27), white, { line: 1.6 });
  }),
  alert: drawing(30, 30, (pen) => {
    pen.shape(oval(0, 0, 12), yellow, { line: 2.2 });
    pen.write('!', 24, PALETTE.ink, 1.5);
  }),
  plaster: drawing(50, 22, (pen) => {
    pen.shape(box(0, 0, 44, 16, 7), lighter(brown, 0.5), { line: 2 });
    pen.shape(box(0, 0, 14, 16, 1), white, { line: 1.4 });
  }),
  'glow-round': glow(72, 72),
  'glow-long': glow(150, 58),
};
