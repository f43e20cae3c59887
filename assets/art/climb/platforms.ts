import { darker, lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval } from '../shapes.ts';

const platform = (draw: (pen: Pen) => void) => drawing(130, 42, draw);

export function paintNormalPlatform(pen: Pen): void {
  pen.shape(box(0, 0, 118, 27, 13), PALETTE.green, { shadow: true, shade: 7 });
  pen.shine('M-45 -6.5 H4 M12 -6.5 H16');
}

function paintRuler(pen: Pen): void {
  pen.shape(box(0, 0, 118, 27, 3), PALETTE.blue, {
    shadow: true,
    markings: () => pen.fill(box(0, 10, 124, 12, 1), lighter(PALETTE.blue, 0.4)),
  });
  for (let mark = 0; mark <= 16; mark++) {
    pen.line(`M${mark * 6.5 - 52} 13 v${mark % 4 ? -5 : -10}`, { line: 1.5 });
  }
  pen.shine('M-34 -6.5 H8');
  pen.mirrored(() => pen.line('M47 -8.5 L52 -4.5 L47 -0.5', { line: 2 }));
}

function paintDashed(pen: Pen): void {
  pen.shape(box(0, 0, 118, 27, 9), PALETTE.white, {
    shadow: true,
    dash: [9, 7.2],
    markings() {
      const ink = lighter(PALETTE.violet, 0.55);
      for (let x = -62; x < 60; x += 11) pen.line(`M${x} 8 l9 -16`, { line: 1.9, ink });
    },
  });
}

/** Each half is drawn about its own centre. */
const PLANK = {
  left: {
    outline: 'M-29 -13 L27 -13 L20 -5 L28 1 L19 7 L24 13 L-29 13 L-27 3 Z',
    grain: 'M-14 -6 Q0 -8 14 -5 M-16 1 Q-4 3 10 1 M-8 7 H8',
    nail: -21,
  },
  right: {
    outline: 'M29 -13 L-26 -13 L-32 -5 L-24 1 L-33 7 L-28 13 L29 13 L28 -3 Z',
    grain: 'M-20 -6 Q-4 -4 13 -7 M-16 2 Q-8 -2 -2 2 Q-8 6 -16 2 M3 3 H15',
    nail: 21,
  },
};

function paintHalf(pen: Pen, { outline, grain, nail }: typeof PLANK.left): void {
  pen.shape(outline, PALETTE.brown, { shadow: true, shade: 5, line: 2.7 });
  pen.line(grain, { line: 1.4, ink: darker(PALETTE.brown, 0.5) });
  pen.fill(oval(nail, -5, 1.9));
  pen.fill(oval(nail, 5, 1.9));
}

/** A lift, with a keel under it. */
function paintLift(pen: Pen): void {
  const hull = 'M-55 -13 H55 Q61 -13 58 -7 L48 10 H16 L0 22 L-16 10 H-48 L-58 -7 Q-61 -13 -55 -13 Z';
  pen.shape(hull, PALETTE.violet, { shadow: true, shade: 6 });
  pen.shine('M-46 -6.5 H-22');
  pen.shape('M-8 -1 L0 -9 L8 -1 Z M-8 5 L0 13 L8 5 Z', PALETTE.white, { line: 1.7 });
}

/** A cracker. Its view writes the time on the dial. */
const cracker = (colour: string) =>
  drawing(132, 52, (pen) => {
    pen.mirrored(() =>
      pen.shape('M42 -5 L60 -13 L55 -6 L61 0 L55 6 L60 13 L42 5 Z', PALETTE.red, { line: 2.4 }),
    );
    pen.shape(box(0, 0, 92, 27, 6), colour, {
      shadow: true,
      shade: 6,
      markings: () => pen.line('M-40 15 l10 -30 M28 15 l10 -30', { line: 6, ink: PALETTE.red }),
    });
    pen.shape(oval(0, 2, 18), PALETTE.white, { line: 2.6 });
  });

function paintThorns(pen: Pen): void {
  for (let x = -44; x <= 44; x += 22)
    pen.shape(`M${x - 10} -12 L${x} -33 L${x + 10} -12 Z`, PALETTE.white, { line: 2.4, shade: 3 });
  pen.shape(box(0, 0, 118, 27, 5), PALETTE.red, { shadow: true, shade: 7 });
  pen.shine('M-48 -6 H-6');
}

export const PLATFORM_ART = {
  'platform-vertical': drawing(130, 58, paintLift),
  'platform-countdown': cracker(PALETTE.yellow),
  'platform-countdown-hot': cracker(PALETTE.orange),
  'platform-thorn': drawing(130, 74, paintThorns),
  'platform-normal': platform(paintNormalPlatform),
  'platform-moving': platform(paintRuler),
  'platform-disappearing': platform(paintDashed),
  'platform-broken': platform((pen) => {
    pen.at({ x: -30, turn: 3 }, () => paintHalf(pen, PLANK.left));
    pen.at({ x: 30, turn: -3 }, () => paintHalf(pen, PLANK.right));
  }),
  'platform-broken-left': drawing(72, 40, (pen) => paintHalf(pen, PLANK.left)),
  'platform-broken-right': drawing(72, 40, (pen) => paintHalf(pen, PLANK.right)),
};
