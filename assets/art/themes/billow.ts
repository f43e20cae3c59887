import { around, scatter } from '../shapes.ts';

/** The outline of a cloud or a heap of snow: `count` round bumps about an ellipse. */
export function billow(count: number, rx: number, ry: number, seed = 0): string {
  const points = around(count, rx, ry, (index) => 0.9 + 0.1 * scatter(seed + index));
  const bumps = points.map(([x, y], index) => {
    const [lastX, lastY] = points.at(index - 1) ?? [x, y];
    const radius = 0.58 * Math.hypot(x - lastX, y - lastY);
    return `A${radius} ${radius} 0 0 1 ${x} ${y}`;
  });
  return `M${points.at(-1)?.join(' ') ?? ''} ${bumps.join(' ')} Z`;
}
