import type { PlacedBrick } from '../../balls/index.ts';

/** The brick that each character of a wall pattern stands for. A dot is an empty cell. */
export type Legend = Readonly<Record<string, Omit<PlacedBrick, 'column' | 'row'>>>;

export function readRows(rows: readonly string[], legend: Legend): PlacedBrick[] {
  return rows.flatMap((text, row) =>
    Array.from(text).flatMap((character, column) => {
      if (character === '.') return [];
      const spec = legend[character];
      if (!spec) throw new Error(`No brick is written "${character}".`);
      return { ...spec, column, row };
    }),
  );
}
