import type * as v from 'valibot';
import { MAX_HEALTH } from '../level.ts';
import { problem } from '../problem.ts';
import { LevelFault, quote } from '../reading.ts';
import type { JsonPath } from './json-document.ts';
import { type Cell, type LegendEntry, PLAIN_CELLS } from './schema.ts';

type Entry = v.InferOutput<typeof LegendEntry>;

/** What each character of a level's grid stands for. */
export function readLegend(entries: readonly Entry[], path: JsonPath): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  entries.forEach((entry, index) => {
    if (cells.has(entry.character)) {
      throw new LevelFault([...path, index], problem('legend.twice', { character: quote(entry.character) }));
    }
    cells.set(entry.character, cellOf(entry, [...path, index]));
  });
  return new Map([...PLAIN_CELLS, ...cells]);
}

/** An entry for a digit or "#" adds to that character's usual meaning. */
function cellOf(entry: Entry, path: JsonPath): Cell {
  const { character, effectName: effect, colour, drop } = entry;
  const usual = PLAIN_CELLS.get(character);
  const kind = entry.kind ?? ((entry.invulnerable ?? usual?.kind === 'solid') ? 'solid' : 'normal');
  if (entry.invulnerable === true && kind !== 'solid') {
    throw new LevelFault(path, problem('legend.invulnerable', { kind }));
  }

  const health = entry.health ?? usual?.health ?? 1;
  const inRange = Number.isInteger(health) && health >= 1 && health <= MAX_HEALTH;
  // Hits mean nothing to a solid brick, so files give it 0, -1 or 999.
  if (!inRange && kind !== 'solid') {
    throw new LevelFault([...path, 'health'], problem('legend.health', { most: MAX_HEALTH, health }));
  }
  return {
    kind,
    health: inRange ? health : 1,
    ...(colour && { colour }),
    ...(effect && { effect }),
    ...(drop && { drop }),
  };
}
