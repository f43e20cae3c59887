import type { Level } from '../level.ts';
import { type Cell, EMPTY, PLAIN_CELLS } from './schema.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** A long unbroken run of printable characters, for a level with more sorts of brick than there are letters. */
const FIRST_IDEOGRAPH = 0x4e00;

/** Leaves out what the reader assumes, which keeps links short. */
const fieldsOf = ({ kind, health, colour, effect, drop }: Cell) => ({
  kind: kind === 'normal' ? undefined : kind,
  health: health === 1 ? undefined : health,
  colour,
  effectName: effect,
  drop,
});
const keyOf = (cell: Cell): string => JSON.stringify(fieldsOf(cell));
const unlessEmpty = <Value extends { length: number }>(value: Value) =>
  value.length > 0 ? value : undefined;

/** A level in the native format, ready for JSON.stringify. */
export function levelToJson(level: Level): Record<string, unknown> {
  const characters = new Map(Array.from(PLAIN_CELLS, ([character, cell]) => [keyOf(cell), character]));
  const legend: object[] = [];
  const characterOf = (cell: Cell): string => {
    const known = characters.get(keyOf(cell));
    if (known) return known;
    const character = LETTERS[legend.length] ?? String.fromCodePoint(FIRST_IDEOGRAPH + legend.length);
    characters.set(keyOf(cell), character);
    legend.push({ character, ...fieldsOf(cell) });
    return character;
  };

  const cells = new Map(level.bricks.map((brick) => [`${brick.column},${brick.row}`, characterOf(brick)]));
  const grid = Array.from({ length: level.rows }, (_, row) =>
    Array.from({ length: level.columns }, (_, column) => cells.get(`${column},${row}`) ?? EMPTY).join(''),
  );
  return {
    name: unlessEmpty(level.name),
    author: unlessEmpty(level.author),
    hint: level.hint,
    parSeconds: level.parSeconds,
    grid,
    legend: unlessEmpty(legend),
    obstacles: unlessEmpty(level.obstacles),
    devices: unlessEmpty(level.devices ?? []),
    marches: unlessEmpty(level.marches ?? []),
    guardian: level.guardian,
  };
}
