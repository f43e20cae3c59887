// A slow second opinion that shares no code with the library: it measures gaps and tests points.

export const v = (x, y) => ({ x, y });
export const step = (from, by, share) => v(from.x + by.x * share, from.y + by.y * share);
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const ring = (points) => points.map((a, i) => ({ a, b: points[(i + 1) % points.length], radius: 0 }));

/** A shape's outlines, as segments with a thickness, moved by `shift`. */
export function sticks(shape, shift = v(0, 0)) {
  const at = (p) => step(p, shift, 1);
  const { kind, min, size } = shape;
  if (kind === 'compound') return shape.parts.flatMap((part) => sticks(part, shift));
  if (kind === 'polygon') return ring(shape.points.map(at));
  if (kind === 'rect')
    return ring([v(0, 0), v(size.x, 0), size, v(0, size.y)].map((p) => at(step(min, p, 1))));
  const only = shape.at ?? shape.centre;
  return [{ a: at(only ?? shape.a), b: at(only ?? shape.b), radius: shape.radius ?? 0 }];
}

function toStick(p, { a, b, radius }) {
  const reach = step(b, a, -1);
  const share = ((p.x - a.x) * reach.x + (p.y - a.y) * reach.y) / apart(a, b) ** 2 || 0;
  return apart(p, step(a, reach, Math.min(1, Math.max(0, share)))) - radius;
}

function betweenSticks(s, t) {
  const splits = (m, n) => turn(m.a, m.b, n.a) * turn(m.a, m.b, n.b) < 0;
  if (splits(s, t) && splits(t, s)) return 0;
  const ends = (m, n) => Math.min(toStick(m.a, n), toStick(m.b, n)) - m.radius;
  return Math.min(ends(s, t), ends(t, s));
}

export const gap = (mover, shift, target) =>
  Math.min(...sticks(mover, shift).flatMap((s) => sticks(target).map((t) => betweenSticks(s, t))));

/** By winding angle. A point within `slack` of the outline counts. */
export function holds(shape, p, slack = 0) {
  if (shape.kind === 'compound') return shape.parts.some((part) => holds(part, p, slack));
  const outline = sticks(shape);
  if (outline.some((stick) => toStick(p, stick) <= slack)) return true;
  const angle = ({ a, b }) =>
    Math.atan2(turn(p, a, b), (a.x - p.x) * (b.x - p.x) + (a.y - p.y) * (b.y - p.y));
  return outline.length > 2 && Math.abs(outline.reduce((sum, stick) => sum + angle(stick), 0)) > Math.PI;
}

export const rimPoints = (shape, count = 12) =>
  sticks(shape).flatMap(({ a, b, radius }) =>
    Array.from({ length: count + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / count;
      return step(step(a, step(b, a, -1), i / count), v(Math.cos(angle), Math.sin(angle)), radius);
    }),
  );

export const intersect = (a, b) =>
  gap(a, v(0, 0), b) <= 0 ||
  rimPoints(a, 1).some((p) => holds(b, p)) ||
  rimPoints(b, 1).some((p) => holds(a, p));

/** Steps by the gap, which can never overshoot. Undefined where a graze keeps it from settling. */
export function march(mover, move, target) {
  const length = Math.hypot(move.x, move.y);
  for (let distance = 0, steps = 0; steps < 2000; steps++) {
    const clearance = gap(mover, step(v(0, 0), move, distance / length), target);
    if (clearance < 1e-8) return distance;
    distance += clearance;
    if (distance > length) return null;
  }
}
