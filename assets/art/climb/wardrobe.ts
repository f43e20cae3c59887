// What a hopper can wear, each painted about its centre. A hat covers the tip of every pose.
import { darker, lighter, PALETTE } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { box, oval, star } from '../shapes.ts';

const { blue, faded, green, hopper, pink, red, white, yellow } = PALETTE;
const FINE = { line: 2.4 };
const FELT = darker(faded, 0.55);

export function leaves(pen: Pen): void {
  pen.line('M-2 -36 Q0 -46 -3 -55');
  pen.shape('M-3 -52 C-8 -68 -24 -68 -32 -62 C-26 -48 -12 -46 -3 -52 Z', green, FINE);
  pen.shape('M-3 -53 C0 -70 18 -73 28 -67 C24 -52 8 -47 -3 -53 Z', green, { ...FINE, shade: 3 });
  pen.line('M-6 -53 L-21 -60 M0 -55 L16 -64', { line: 1.3 });
}

export function mortarboard(pen: Pen): void {
  pen.shape('M-20 -46 H20 L21 -28 Q0 -22 -22 -28 Z', FELT, FINE);
  pen.shape('M-38 -46 L-2 -59 L38 -48 L2 -36 Z', faded, FINE);
  pen.line('M0 -48 L-29 -43 V-32', { line: 2.2, ink: yellow });
  pen.shape('M-29 -35 L-25 -23 H-34 Z', yellow, { line: 1.8 });
}

export function spectacles(pen: Pen): void {
  pen.line(`${oval(-1, -9, 12.5)} ${oval(23, -9, 11.5)} M-13 -11 L-29 -14`, { line: 3.2 });
}

export function partyHat(pen: Pen): void {
  const markings = () => pen.line('M-24 -31 L22 -43 M-20 -46 L16 -56', { line: 5, ink: red });
  pen.shape('M-24 -27 L-4 -66 L23 -29 Q0 -20 -24 -27 Z', yellow, { ...FINE, markings });
  pen.at({ x: -4, y: -64 }, () => pen.shape(star(7.5, 7, 0.65), blue, { line: 1.8 }));
}

export function bicorne(pen: Pen): void {
  pen.shape('M-40 -27 Q-26 -34 -22 -48 Q0 -70 22 -49 Q27 -35 41 -29 Q0 -21 -40 -27 Z', FELT, FINE);
  pen.line('M-30 -29 Q0 -25 31 -30', { line: 2, ink: yellow });
  pen.fill(`${oval(0, -45, 7.5, 6.5)} ${box(0, -38, 8, 6, 1)}`, white);
  pen.mirrored(() => pen.fill(oval(3, -45, 1.9)));
}

export function eyePatch(pen: Pen): void {
  pen.line('M-31 -4 L20 -25', { line: 2.4 });
  pen.shape(oval(0, -9, 9.5, 10.5), FELT, FINE);
}

export function feelers(pen: Pen): void {
  pen.line('M-11 -30 Q-16 -50 -26 -54 M12 -31 Q16 -52 25 -57', FINE);
  pen.shape(oval(-27, -55, 5.5), pink, FINE);
  pen.shape(oval(26, -58, 5.5), pink, FINE);
}

export function wings(pen: Pen): void {
  pen.shape('M-26 -4 C-66 6 -70 -24 -52 -22 Q-36 -20 -26 -4 Z', lighter(blue, 0.6), FINE);
  pen.shape('M-24 -8 C-58 -18 -56 -50 -39 -42 Q-25 -34 -24 -8 Z', lighter(blue, 0.8), FINE);
}

export function mask(pen: Pen): void {
  pen.shape('M-12 -15 L-29 -14 L-44 -24 L-41 -13 L-47 -5 L-31 -7 L-11 -3 Z', hopper, { line: 2 });
  const rims = `${oval(1, -9, 11.5, 13)} ${oval(21, -9, 10.5, 12.5)}`;
  pen.line(rims, { line: 7 });
  pen.line(rims, { line: 4, ink: hopper });
}

export const cape = (colour: string) => (pen: Pen) =>
  pen.shape('M-24 2 Q-46 2 -62 20 L-52 25 L-55 37 L-42 34 L-36 43 Q-18 36 -4 22 Z', colour, {
    ...FINE,
    shade: 5,
  });

export function wizardHat(pen: Pen): void {
  pen.shape(oval(0, -29, 37, 7), darker(hopper, 0.25), FINE);
  pen.shape('M-21 -31 Q-16 -48 -13 -58 L-29 -58 Q-14 -76 3 -67 Q14 -50 21 -31 Q0 -25 -21 -31 Z', hopper, {
    ...FINE,
    shade: 4,
  });
  pen.at({ y: -44 }, () => pen.shape(star(9), yellow, { line: 1.4 }));
}

export function moustache(pen: Pen): void {
  const half = 'M0 0 C7 -4 11 5 21 0 C19 12 5 11 0 4 Z';
  pen.at({ x: 11, y: 2 }, () => pen.mirrored(() => pen.shape(half, white, { line: 1.9 })));
}

export function crown(pen: Pen): void {
  pen.shape('M-19 -40 C-20 -61 20 -61 19 -40 Z', red, FINE);
  pen.shape('M-21 -27 L-28 -55 L-12 -42 L0 -61 L12 -42 L28 -55 L21 -27 Q0 -22 -21 -27 Z', yellow, {
    ...FINE,
    shade: 4,
  });
  pen.shape(oval(0, -35, 4.5), blue, { line: 1.6 });
  pen.shape(oval(0, -63, 3.5), white, { line: 1.6 });
}

export function bobbleHat(pen: Pen): void {
  pen.at({ y: -61 }, () => pen.shape(star(10, 8, 0.75), white, { line: 2 }));
  pen.shape('M-24 -31 C-26 -64 25 -64 24 -31 Z', green, { ...FINE, shade: 4 });
  pen.shape(box(0, -29, 56, 12, 5), white, FINE);
  pen.line('M-18 -32 v6 M-9 -32 v6 M0 -32 v6 M9 -32 v6 M18 -32 v6', { line: 1.3 });
}
