import type { Cell } from './brick-grid.ts';

/** The bricks that `rows` spell out. A dot is an empty cell. */
export function readRows<Spec extends object>(
  rows: readonly string[],
  legend: Readonly<Record<string, Spec>>,
): (Spec & Cell)[] {
  return rows.flatMap((text, row) =>
    Array.from(text).flatMap((character, column) => {
      if (character === '.') return [];
      const spec = legend[character];
      if (!spec) throw new Error(`No brick is written "${character}".`);
      return { ...spec, column, row };
    }),
  );
}
