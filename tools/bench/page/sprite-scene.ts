// The scene that every contender draws: sprites from one sheet that fly, bounce and spin.
import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { Random } from '../../../src/engine/sim/random.ts';

export const SCENE = { width: 390, height: 844 };
/** Small, so that drawing in software keeps up. */
export const SIDE = 8;

export const PICTURES = ['crimson', 'orange', 'seagreen', 'royalblue'].map((colour): Drawing => ({
  width: SIDE,
  height: SIDE,
  paint(context) {
    context.fillStyle = colour;
    context.fill(new Path2D('M-3 3 L0 -3 L3 3 Z'));
  },
}));

/** The pictures in a row, for the libraries that cut their frames from a canvas. */
export function paintSheet(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SIDE * PICTURES.length,
    height: SIDE,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  PICTURES.forEach((picture, index) => {
    context.setTransform(1, 0, 0, 1, (index + 0.5) * SIDE, SIDE / 2);
    picture.paint(context);
  });
  return canvas;
}

/** Both libraries' sprites have these fields, so each is moved in place, with nothing copied. */
export interface Body {
  x: number;
  y: number;
  rotation: number;
}

/** Makes as many bodies as the address asks for, and returns the function that moves them by one frame. */
export function populate(create: (picture: number, x: number, y: number) => Body): () => void {
  const random = new Random(1);
  const either = (most: number): number => (2 * random.next() - 1) * most;
  const length = Number(new URLSearchParams(location.search).get('count'));
  const flights = Array.from({ length }, (_, index) => ({
    body: create(index % PICTURES.length, random.next() * SCENE.width, random.next() * SCENE.height),
    stepX: either(3),
    stepY: either(3),
    spin: either(0.1),
  }));
  return () => {
    for (const flight of flights) {
      const { body } = flight;
      const x = (body.x += flight.stepX);
      const y = (body.y += flight.stepY);
      body.rotation += flight.spin;
      if (x < 0 || x > SCENE.width) flight.stepX *= -1;
      if (y < 0 || y > SCENE.height) flight.stepY *= -1;
    }
  };
}
