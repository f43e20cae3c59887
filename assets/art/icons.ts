import type { Art } from '../../src/engine/render/drawing.ts';
import { t } from '../../src/ui/text/art.ts';
import { paintHopper } from './climb/hopper.ts';
import { RIVAL } from './climb/outfits.ts';
import { HEART, PICKUP_ART } from './climb/pickups.ts';
import { paintNormalPlatform } from './climb/platforms.ts';
import { lighter, PALETTE } from './palette.ts';
import { drawing, icon, type Pen } from './pen.ts';
import { box, cross, oval, star } from './shapes.ts';

const DROP = 'M0 -11 C3 -5 8 -1 8 4 C8 14 -8 14 -8 4 C-8 -1 -2 -5 0 -11 Z';

export function paintDrop(pen: Pen, colour: string): void {
  pen.shape(DROP, colour, { line: 2.5 });
  pen.shine('M3.5 3 Q4 7 1 8', 2);
}

const logo = drawing(420, 170, (pen) => {
  pen.fill(
    'M-200 4 L186 -30 L190 -12 L183 -9 L196 -6 L200 24 L-188 58 L-191 40 L-183 37 L-195 34 Z',
    PALETTE.yellow,
  );
  pen.line('M-176 46 L-40 34 M90 -14 L176 -22', { line: 1.9, ink: lighter(PALETTE.yellow, 0.5) });
  pen.at({ x: -4, y: -12, turn: -4.5 }, () => {
    pen.at({ x: 3, y: 3.5 }, () => pen.write('Inkhop', 138, PALETTE.white, 3));
    pen.write('Inkhop', 138, PALETTE.ink, 3);
  });
  for (const placement of [
    { x: 178, y: -52, turn: -140, scale: 1.15 },
    { x: 150, y: -66, turn: -170, scale: 0.8 },
    { x: -182, y: -22, turn: 125, scale: 0.85 },
  ]) {
    pen.at(placement, () => paintDrop(pen, PALETTE.hopper));
  }
});

function paintSpeaker(pen: Pen, colour: string): void {
  pen.shape('M-19 -7 H-11 L1 -16 V16 L-11 7 H-19 Z', colour, { shade: 4 });
}

export function touchButton(draw: (pen: Pen) => void) {
  return drawing(120, 120, (pen) => {
    pen.shape(oval(0, 0, 54), PALETTE.white, { shadow: true, shade: 6, line: 3.4 });
    draw(pen);
  });
}

export function steerButton(scaleX: number, colour: string = PALETTE.blue) {
  return touchButton((pen) => {
    pen.at({ scaleX }, () =>
      pen.shape('M-15 -24 L27 0 L-15 24 Q-10 0 -15 -24 Z', colour, { shade: 6, line: 3.6 }),
    );
  });
}

export const diveButton = (colour: string = PALETTE.orange) =>
  touchButton((pen) => {
    pen.shape('M-11 -30 H11 V-2 H27 L0 30 L-27 -2 H-11 Z', colour, { shade: 6, line: 3.6 });
    pen.line('M-24 -28 V-14 M24 -28 V-14', { line: 3 });
  });

export const ICONS = {
  logo,
  heart: PICKUP_ART.heart,
  'heart-empty': drawing(44, 44, (pen) => pen.shape(HEART, PALETTE.white, { line: 2.4, ink: PALETTE.faded })),
  pause: drawing(44, 44, (pen) => {
    for (const x of [-8, 8]) pen.shape(box(x, 0, 8, 28, 3), PALETTE.ink);
  }),
  'sound-on': icon((pen) => {
    paintSpeaker(pen, PALETTE.yellow);
    pen.line('M8 -7 Q13 0 8 7 M14 -13 Q24 0 14 13');
  }),
  'sound-off': icon((pen) => {
    paintSpeaker(pen, PALETTE.white);
    pen.line(cross(14, 0, 6), { line: 3.6, ink: PALETTE.red });
  }),
  back: icon((pen) =>
    pen.shape('M-19 0 L-2 -16 V-7 Q9 -8 18 -6 V7 Q9 6 -2 7 V16 Z', PALETTE.yellow, { shade: 4 }),
  ),
  home: icon((pen) => {
    pen.shape('M-14 -2 H14 V18 H-14 Z', PALETTE.white);
    pen.shape('M-20 0 L0 -19 L20 0 Z', PALETTE.red, { shade: 3 });
    pen.shape('M-4 18 V9 Q0 4 4 9 V18 Z', PALETTE.yellow, { line: 2.2 });
  }),
  again: icon((pen) => {
    const arrow = 'M18 6 A18 18 0 1 1 11 -13 L16 -18 L19 0 L1 -2 L5 -7 A9.5 9.5 0 1 0 9.5 5 Z';
    pen.shape(arrow, PALETTE.yellow, { shade: 3, line: 2.6 });
  }),
  trophy: icon((pen) => {
    pen.mirrored(() => pen.line('M12 -14 C25 -16 22 0 9 1', { line: 2.6 }));
    pen.shape('M-13 -19 H13 C14 -2 8 4 3 6 V13 H-3 V6 C-8 4 -14 -2 -13 -19 Z', PALETTE.yellow, {
      shade: 4,
      line: 2.6,
    });
    pen.shape(box(0, 16, 22, 7, 2), PALETTE.brown, { line: 2.6 });
    pen.at({ y: -8 }, () => pen.shape(star(6), PALETTE.white, { line: 1.3 }));
  }),
  'touch-left': steerButton(-1),
  'touch-right': steerButton(1),
  'touch-fire': touchButton((pen) => {
    pen.line(oval(0, 0, 23), { line: 4 });
    pen.line('M0 -34 V-15 M0 34 V15 M-34 0 H-15 M34 0 H15', { line: 4 });
    pen.shape(oval(0, 0, 7.5), PALETTE.red);
  }),
  'touch-dive': diveButton(),
  'mode-classic': drawing(72, 72, (pen) => {
    pen.at({ y: 26, scale: 0.5 }, () => paintNormalPlatform(pen));
    pen.at({ x: 3, y: -6, scale: 0.54 }, () => paintHopper(pen));
  }),
  'mode-arcade': drawing(72, 72, (pen) => {
    pen.line('M-9 20 l-3 12 M3 22 l-2 11 M14 21 l-2 8', { line: 2.2 });
    pen.at({ x: 5, y: -2, turn: 10, scale: 0.53 }, () => paintHopper(pen));
    pen.at({ x: -22, y: -21, turn: -12 }, () => pen.shape(star(10), PALETTE.yellow, { line: 2 }));
    pen.at({ x: 26, y: -24, turn: 15 }, () => pen.shape(star(6), PALETTE.pink, { line: 1.6 }));
  }),
  'mode-duel': drawing(72, 72, (pen) => {
    pen.at({ x: -7, y: 16, scale: 0.37 }, () => paintHopper(pen));
    pen.at({ x: 9, y: -6, scaleX: -0.36, scaleY: 0.36 }, () => paintHopper(pen, RIVAL));
    pen.at({ x: -19, y: -21, turn: -12 }, () => pen.write(t('versus'), 26, PALETTE.ink, 0.6, 30));
  }),
  'mode-daily': drawing(72, 72, (pen) => {
    const markings = () => pen.shape('M-32 -32 H32 V-11 H-32 Z', PALETTE.red, { line: 2.2 });
    pen.shape(box(0, 3, 54, 54, 6), PALETTE.white, { shadow: true, line: 2.6, markings });
    pen.mirrored(() => pen.shape(box(14, -25, 6, 14, 3), PALETTE.white, { line: 2 }));
    pen.at({ y: 10 }, () => {
      pen.shape(star(16, 10, 0.68), PALETTE.orange, { line: 1.6 });
      pen.shape(oval(0, 0, 8.5), PALETTE.yellow, { line: 1.8 });
    });
  }),
  together: icon((pen) => {
    pen.at({ x: 8, y: -2, scaleX: -0.33, scaleY: 0.33 }, () => paintHopper(pen, RIVAL));
    pen.at({ x: -6, y: 5, scale: 0.36 }, () => paintHopper(pen));
  }),
  notebook: icon((pen) => {
    pen.shape(box(2, 0, 30, 38, 4), PALETTE.orange, { shade: 4, line: 2.6 });
    pen.shape(box(4, -6, 15, 10, 2), PALETTE.white, { line: 1.8 });
    pen.line('M-18 -12 h9 M-18 -4 h9 M-18 4 h9 M-18 12 h9', { line: 2.4 });
  }),
  ghost: icon((pen) => {
    const sheet =
      'M-2 -21 C6 -15 17 -9 17 3 V19 L10 14 L5 20 L-1 14 L-6 20 L-11 14 L-17 19 V3 C-17 -9 -3 -12 -2 -21 Z';
    pen.shape(sheet, PALETTE.white, { shade: 3, line: 2.6 });
    for (const x of [-4, 7]) pen.fill(oval(x, 1, 2.8, 4));
  }),
  share: icon((pen) => {
    pen.shape('M-7 5 L-5 18 L5 8 Z', PALETTE.blue, { line: 2.6 });
    pen.shape('M-21 -2 L20 -17 L11 14 L-1 7 L20 -17 L-8 4 Z', PALETTE.white, { line: 2.6 });
  }),
  watch: icon((pen) => {
    pen.line('M-9 -20 L0 -11 L9 -21', { line: 2.4 });
    pen.shape(box(0, 4, 40, 30, 7), PALETTE.white, { shade: 3, line: 2.6 });
    pen.shape('M-6 -4 L9 4 L-6 12 Z', PALETTE.red, { line: 2.2 });
  }),
  download: icon((pen) => {
    pen.line('M-18 8 V19 H18 V8', { line: 3.4 });
    pen.shape('M-5 -20 H5 V-5 H13 L0 11 L-13 -5 H-5 Z', PALETTE.green, { line: 2.6 });
  }),
  'mode-bricks': drawing(72, 72, (pen) => {
    const bricks = [
      [-22, -26, PALETTE.yellow],
      [0, -26, PALETTE.green],
      [22, -26, PALETTE.orange],
      [-22, -11, PALETTE.blue],
      [0, -11, PALETTE.yellow],
    ] as const;
    for (const [x, y, colour] of bricks) pen.shape(box(x, y, 20, 13, 3), colour, { line: 2.2 });
    pen.line('M3 16 L11 5', { line: 2.4, ink: PALETTE.white, dash: [2, 4.5] });
    pen.shape(oval(18, -3, 5), PALETTE.ink, { line: 1.5 });
    pen.fill(oval(16.3, -4.8, 1.6), PALETTE.white);
    pen.shape(box(-4, 26, 50, 14, 7), PALETTE.hopper, { line: 2.4 });
    for (const x of [-9, 1]) {
      pen.shape(oval(x, 24, 4.6, 5.2), PALETTE.white, { line: 1.4 });
      pen.fill(oval(x + 1.4, 22.4, 2));
    }
  }),
  'mode-breakthrough': drawing(72, 72, (pen) => {
    pen.mirrored(() => {
      pen.shape(box(25, 26, 18, 13, 3), PALETTE.yellow, { line: 2.2 });
      pen.at({ x: 26, y: 10, turn: -16 }, () => pen.shape(box(0, 0, 15, 12, 3), PALETTE.pink, { line: 2.2 }));
      pen.at({ x: 27, y: -18, turn: 35 }, () =>
        pen.shape(box(0, 0, 10, 8, 2), PALETTE.yellow, { line: 1.8 }),
      );
    });
    pen.line('M-7 22 v10 M1 24 v9 M8 22 v7', { line: 2.2 });
    pen.at({ x: 2, y: -4, scale: 0.5 }, () => paintHopper(pen));
  }),
  star: icon((pen) => {
    pen.at({ y: 2 }, () => pen.shape(star(22, 5, 0.54), PALETTE.yellow, { shade: 4 }));
    pen.shine('M-10 -2 L-4 -3 L-1 -10', 2.4);
  }),
  'star-empty': icon((pen) =>
    pen.at({ y: 2 }, () => pen.shape(star(22, 5, 0.54), PALETTE.white, { line: 2.4, ink: PALETTE.faded })),
  ),
} satisfies Art;
