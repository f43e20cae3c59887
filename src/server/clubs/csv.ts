import { stringify } from 'csv-stringify/sync';
import { readStandings } from '../boards/boards.ts';
import { contestList } from '../boards/lists.ts';
import type { Queries } from '../database/tables.ts';
import { contestsOf } from './contests.ts';

const COLUMNS = ['contest', 'mode', 'place', 'name', 'score', 'speed', 'run'];

/** A row for each entry in each contest, the latest first. A contest is named by when it began, in the host's time. */
export async function contestsCsv(queries: Queries, club: string): Promise<string> {
  const rows = [];
  for (const { id, mode, starts_at } of await contestsOf(queries, club).execute()) {
    const contest = new Date(starts_at).toLocaleString('sv');
    for (const entry of await readStandings(queries, contestList(id), club, ''))
      rows.push({ ...entry, contest, mode, speed: entry.isSlow ? 'slow' : 'full' });
  }
  // Excel reads UTF-8 only after a byte order mark, and runs a name that begins with = as a formula.
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
