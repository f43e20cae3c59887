// The subcommands of `inkhop host`.
import { existsSync } from 'node:fs';
import { backUp } from '../server/database/backup.ts';
import { Database, sqliteFileIn, type DatabasePlace } from '../server/database/database.ts';
import { hideName, hideRun, runsBy } from '../server/moderation.ts';

/** Each gives the lines to print. */
const TASKS = {
  async runs(database, name) {
    const runs = await runsBy(database, name);
    return runs.map(({ id, day, board, score }) => [id, day, board ?? 'unranked', score].join('\t'));
  },
  async 'hide-name'(database, name) {
    return [`Players whose name is now hidden: ${await hideName(database, name)}`];
  },
  async 'hide-run'(database, id) {
    await hideRun(database, id);
    return ['The run is hidden.'];
  },
  async backup(database, file, place) {
    await backUp(database, place, file);
    return [`The backup is in ${file}`];
  },
} satisfies Record<string, (database: Database, argument: string, place: DatabasePlace) => Promise<string[]>>;

export type HostTask = keyof typeof TASKS;

export async function runHostTask(task: HostTask, argument: string, place: DatabasePlace): Promise<void> {
  // Opening would make an empty one, and a backup of that would pass for the real thing.
  if (place.database === undefined && !existsSync(sqliteFileIn(place.data)))
    throw new Error(`There is no database in ${place.data}. Name its folder with --data.`);
  const database = await Database.open(place);
  try {
    for (const line of await TASKS[task](database, argument, place)) console.log(line);
  } finally {
    await database.close();
  }
}
