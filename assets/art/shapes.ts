/** SVG path data for common shapes. Each is placed by its centre. */

export type Point = readonly [x: number, y: number];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y} A${rx} ${ry} 0 0 1 ${x + rx} ${y} A${rx} ${ry} 0 0 1 ${x - rx} ${y} Z`;

export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return `M${left + radius} ${top} H${right - radius} Q${right} ${top} ${right} ${top + radius}
    V${bottom - radius} Q${right} ${bottom} ${right - radius} ${bottom}
    H${left + radius} Q${left} ${bottom} ${left} ${bottom - radius}
    V${top + radius} Q${left} ${top} ${left + radius} ${top} Z`;
}

export const polygon = (points: readonly Point[]): string => `M${points.join(' L')} Z`;

/** A closed curve that rounds off every corner of a polygon. */
export function blob(points: readonly Point[]): string {
  const halfway = ([x, y]: Point, index: number) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return `${(x + nextX) / 2} ${(y + nextY) / 2}`;
  };
  const ends = points.map(halfway);
  return `M${ends.at(-1) ?? ''} ${points.map((point, i) => `Q${point.join(' ')} ${ends[i] ?? ''}`).join(' ')} Z`;
}

/** Points around an ellipse, clockwise from the top, each at `reach(index)` times its radius. */
export function around(count: number, rx: number, ry: number, reach: (index: number) => number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * 2 * Math.PI;
    return [Math.sin(angle) * rx * reach(index), -Math.cos(angle) * ry * reach(index)];
  });
}

export const star = (radius: number, points = 5, waist = 0.5): string =>
  polygon(around(points * 2, radius, radius, (index) => (index % 2 ? waist : 1)));

export const cross = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y - radius} L${x + radius} ${y + radius} M${x + radius} ${y - radius} L${x - radius} ${y + radius}`;

/** A repeatable scatter of values from 0 to 1, for ragged edges. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
