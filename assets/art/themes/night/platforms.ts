import { darker, lighter, mix, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';

const { blue, green, ink, orange, pink, red, violet, white, yellow } = PALETTE;
const SLATE = mix(green, blue, 0.55);
const WAX = lighter(yellow, 0.78);
const BAT = darker(violet, 0.35);

const roof = drawing(132, 46, (pen) => {
  const eaves = 'q-2 11 -12 11 q-10 0 -12 -9 q-2 9 -12 9 q-10 0 -12 -9 q-2 9 -12 9 q-10 0 -12 -9';
  pen.shape(`M-52 -13 H52 L60 6 ${eaves} q-2 9 -12 9 q-10 0 -12 -9 q-2 9 -12 9 q-10 0 -12 -11 Z`, SLATE, {
    shadow: true,
    shade: 6,
    markings: () => pen.line(`M-60 -4 ${'q12 15 24 0 '.repeat(5)}`, { line: 1.6 }),
  });
  pen.shape(box(0, -11, 112, 8, 4), lighter(SLATE, 0.6), { line: 2.4 });
});

const bracket = drawing(130, 64, (pen) => {
  pen.mirrored(() => pen.line('M54 8 C52 26 30 30 26 20 C24 12 36 11 37 18', { line: 3 }));
  pen.shape(box(0, -2, 118, 23, 5), yellow, {
    shadow: true,
    shade: 5,
    markings: () => pen.line('M-36 -14 V10 M36 -14 V10', { line: 1.6 }),
  });
  pen.shine('M-28 -7 H8');
});

function paintFlame(pen: Pen, lean: number): void {
  pen.shape(`M0 9 C-12 8 -8 -3 ${lean} -14 C8 -4 12 8 0 9 Z`, orange, { line: 1.8 });
  pen.fill(`M0 7 C-6 6 -4 1 ${lean / 3} -5 C4 1 6 6 0 7 Z`, lighter(yellow, 0.5));
}

const lamp = (isLit: boolean) =>
  drawing(48, 64, (pen) => {
    pen.line('M0 -30 V-20');
    pen.shape('M-17 -12 H17 L11 21 H-11 Z', isLit ? lighter(yellow, 0.7) : darker(STEEL, 0.45));
    if (isLit) pen.at({ y: 7, scale: 0.9 }, () => paintFlame(pen, 1));
    else pen.line('M0 19 V10', { line: 2 });
    pen.shape('M-21 -12 Q-8 -15 -5 -23 H5 Q8 -15 21 -12 Z', ink, { line: 2 });
    pen.shape('M-12 21 H12 L0 29 Z', ink, { line: 2 });
  });

const lantern = drawing(132, 68, (pen) => {
  for (const x of [-30, 0, 30]) {
    pen.line(`M${x} 12 V21`, { line: 1.8 });
    pen.shape(`M${x} 20 l5 11 h-10 Z`, yellow, { line: 1.6 });
  }
  pen.mirrored(() => pen.shape(box(56, 0, 10, 17, 2), yellow, { line: 2.2 }));
  pen.shape(box(0, 0, 110, 29, 14), mix(pink, red, 0.3), {
    markings() {
      pen.fill(oval(0, 0, 40, 16), lighter(orange, 0.25));
      pen.fill(oval(0, 0, 20, 11), lighter(yellow, 0.6));
      pen.mirrored(() => pen.line('M9 -15 q4 15 0 30 M25 -15 q7 15 0 30 M39 -15 q9 15 0 30', { line: 1.3 }));
    },
  });
});

const candle = drawing(130, 62, (pen) => {
  const drips = 'q0 9 -9 9 q-3 16 -10 1 h-14 q-5 27 -11 0 h-22 q-4 13 -9 0 h-14 q-5 22 -11 -1 q-18 2 -18 -9';
  pen.shape(`M-59 -7 Q-59 -13 -50 -13 H50 Q59 -13 59 -7 V1 ${drips} Z`, WAX, { shadow: true, shade: 5 });
  pen.line('M-30 -12 Q0 -2 30 -12', { line: 1.4, ink: orange });
  pen.line('M0 -8 V-19', { line: 2.2 });
});

const roost = drawing(130, 58, (pen) => {
  pen.line('M-60 -14 Q0 -8 60 -14', { line: 1.8, dash: [6, 5] });
  for (const x of [-38, 0, 38]) {
    pen.at({ x, y: x ? 2 : 4, turn: x / 8 }, () => {
      pen.mirrored(() => pen.shape('M3 15 L11 23 L11 9 Z', BAT, { line: 1.8 }));
      pen.shape('M0 -14 C20 -8 17 18 0 18 C-17 18 -20 -8 0 -14 Z', BAT, { line: 2.2 });
      pen.line('M-14 5 Q0 4 9 -8 M14 5 Q6 4 1 -1', { line: 1.4 });
      pen.mirrored(() => pen.fill(oval(5, 10, 2.4), lighter(pink, 0.4)));
    });
  }
});

const bat = (lift: number) =>
  drawing(60, 40, (pen) => {
    pen.mirrored(() =>
      pen.at({ turn: lift }, () =>
        pen.shape('M3 -3 Q14 -12 27 -3 Q20 -2 20 5 Q14 1 11 8 Q7 4 3 6 Z', violet, { line: 1.8 }),
      ),
    );
    pen.shape('M-7 -12 L-2 -7 H2 L7 -12 C12 14 -12 14 -7 -12 Z', BAT, { line: 1.8 });
    pen.mirrored(() => pen.fill(oval(3, -2, 1.7), white));
  });

export const NIGHT_PLATFORMS = {
  roof,
  bracket,
  'lamp-out': lamp(false),
  'lamp-lit': lamp(true),
  lantern,
  candle,
  'wick-0': drawing(26, 32, (pen) => paintFlame(pen, -3)),
  'wick-1': drawing(26, 32, (pen) => paintFlame(pen, 3)),
  roost,
  'bat-0': bat(-22),
  'bat-1': bat(14),
};
