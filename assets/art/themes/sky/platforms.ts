import { darker, lighter, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { box, oval } from '../../shapes.ts';

const { blue, ink, orange, pink, red, violet, white, yellow } = PALETTE;

const winged = (flap: number) =>
  drawing(172, 56, (pen) => {
    pen.mirrored(() =>
      pen.at({ x: 52, y: 3, turn: flap }, () => {
        pen.shape('M0 -4 Q10 -18 28 -16 Q29 -9 22 -7 Q27 -1 18 1 Q19 8 0 7 Z', white, { line: 2.3 });
        pen.line('M22 -7 L13 -5 M18 1 H10', { line: 1.3 });
      }),
    );
    pen.shape(box(0, 0, 116, 26, 10), orange, {
      shadow: true,
      shade: 6,
      markings() {
        for (const x of [-44, -8, 28]) pen.fill(`M${x + 6} -15 h17 l-12 30 h-17 Z`, lighter(yellow, 0.35));
      },
    });
    pen.shine('M-46 -6.5 H-8');
  });

/** It points to the left, and its wing is level. */
const paperPlane = drawing(136, 60, (pen) => {
  pen.shape('M-60 -12 L48 23 L40 -4 Z', lighter(pink, 0.1), { shade: 8, shadow: true, line: 2.6 });
  pen.shape('M-63 -14 H58 L62 7 Z', lighter(pink, 0.6), {
    markings: () => pen.line('M-10 -14 L-6 0 M10 -14 L14 3 M30 -14 L34 6', { line: 1.3, ink: blue }),
  });
  pen.shape(oval(45, -5, 4.5), red, { line: 1.5 });
});

function paintCloud(pen: Pen, colour: string): void {
  const outline = `M-56 -8 C-52 -22 -34 -21 -28 -13 C-20 -24 -2 -23 3 -14 C12 -23 28 -22 33 -13 C42 -21 56 -18 57 -7
    C73 -5 72 17 54 16 C48 27 32 25 27 19 C18 29 0 28 -5 21 C-14 29 -30 26 -34 18 C-42 24 -52 22 -54 15 C-72 16 -73 -7 -56 -8 Z`;
  pen.shape(outline, colour, { shadow: true, shade: 6 });
  pen.mirrored(() => pen.fill(oval(24, 7, 5.5, 3.5), lighter(pink, 0.2)));
}

const dozingCloud = drawing(150, 64, (pen) => {
  paintCloud(pen, white);
  pen.mirrored(() => pen.line('M8 0 q5 6 10 0', { line: 2.2 }));
  pen.line('M-3 9 q3 3 6 0', { line: 1.8 });
});

const sinkingCloud = drawing(150, 64, (pen) => {
  paintCloud(pen, lighter(violet, 0.66));
  pen.mirrored(() => pen.line('M18 -5 L9 0 L18 3', { line: 2.4 }));
  pen.fill(oval(0, 10, 4, 5), ink);
});

/** How far the middle of the balloons' picture is below the platform's. */
export const BALLOON_DROP = 22;

const balloons = drawing(120, 84, (pen) => {
  pen.line('M-28 8 Q-12 16 0 28 M28 8 Q12 16 0 28 M0 10 V28 q-6 5 0 11', { line: 1.5 });
  for (const [x, turn, colour] of [
    [-32, -16, yellow],
    [32, 16, PALETTE.green],
    [0, 0, red],
  ] as const) {
    pen.at({ x, y: -16, turn }, () => {
      pen.shape('M0 22 l-4 6 h8 Z', darker(colour, 0.15), { line: 1.8 });
      pen.shape('M0 24 C-32 8 -26 -22 0 -22 C26 -22 32 8 0 24 Z', colour, { shade: 5, line: 2.7 });
      pen.shine('M-14 -5 Q-13 -13 -5 -15');
    });
  }
  pen.shape('M0 28 l-9 -5 v10 l18 -10 v10 Z', pink, { line: 1.6 });
});

export const SKY_PLATFORMS = {
  'winged-0': winged(-12),
  'winged-1': winged(14),
  'paper-plane': paperPlane,
  'cloud-dozing': dozingCloud,
  'cloud-sinking': sinkingCloud,
  balloons,
  raindrop: drawing(12, 18, (pen) => pen.shape('M0 -7 C7 3 4 7 0 7 C-4 7 -7 3 0 -7 Z', blue, { line: 1.2 })),
};
