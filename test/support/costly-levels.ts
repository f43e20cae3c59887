// Levels within every limit whose obstacles cross as often as they can.
const polygon = (corner) => ({ type: 'polygon', points: Array.from({ length: 32 }, (_, at) => corner(at)) });
const grid = (side) => Array.from({ length: side }, (_, row) => (row === 0 ? '1' : '.').repeat(side));

/** A level file of one compound of 32-point stars on one centre, each turned a little from the last. */
export function starsLevel({ count = 63, side = 12, outer = side / 3, inner = outer / 4 } = {}) {
  const star = (_, index) =>
    polygon((at) => {
      const angle = ((at + (2 * index) / count) * Math.PI) / 16;
      const reach = at % 2 ? inner : outer;
      return { x: side / 2 + reach * Math.cos(angle), y: 0.6 * side + reach * Math.sin(angle) };
    });
  const parts = Array.from({ length: count }, star);
  return JSON.stringify({ grid: grid(side), obstacles: [{ type: 'compound', parts }] });
}

/** A level file of one compound of combs, half of them across the others, with gaps between all their teeth. */
export function latticeLevel() {
  const comb = (_, index) =>
    polygon((at) => {
      const along = (Math.floor(at / 3) + Math.floor(index / 2) / 31) / 10 + (at % 3) / 2000;
      const [x, y] = at < 30 ? [along, at % 3 === 1 ? 1 : 0.01] : [at === 30 ? 1.1 : 0, 0];
      return index % 2 ? { x: 2 + 8 * x, y: 2 + 8 * y } : { x: 2 + 8 * y, y: 2 + 8 * x };
    });
  return JSON.stringify({
    grid: grid(12),
    obstacles: [{ type: 'compound', parts: Array.from({ length: 62 }, comb) }],
  });
}
