import type { Shape, Vec } from '../../src/engine/sim/collision/index.ts';

type Pen = CanvasRenderingContext2D;

export function drawShape(pen: Pen, shape: Shape, colour: string): void {
  pen.strokeStyle = colour;
  pen.fillStyle = `${colour}22`;
  pen.beginPath();
  switch (shape.kind) {
    case 'compound':
      for (const part of shape.parts) drawShape(pen, part, colour);
      return;
    case 'point':
      pen.fillStyle = colour;
      pen.arc(shape.at.x, shape.at.y, 3, 0, 2 * Math.PI);
      break;
    case 'circle':
      pen.arc(shape.centre.x, shape.centre.y, shape.radius, 0, 2 * Math.PI);
      break;
    case 'rect':
      pen.rect(shape.min.x, shape.min.y, shape.size.x, shape.size.y);
      break;
    case 'segment':
      traceRing(pen, [shape.a, shape.b]);
      break;
    case 'polygon':
      traceRing(pen, shape.points);
  }
  pen.fill();
  pen.stroke();
}

function traceRing(pen: Pen, points: readonly Vec[]): void {
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.closePath();
}
