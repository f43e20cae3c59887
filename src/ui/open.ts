// The ways in from outside: links and files. What reads them loads on demand.
import type { App } from './app.ts';

const loadLevelOpener = () => import('./run/bricks/open-levels.ts');

/** `hash` is the address's fragment, with its `#`. One that the game does not know is left alone. */
export async function openLink(app: App, hash: string): Promise<void> {
  const level = new URLSearchParams(hash.slice(1)).get('level');
  if (level !== null) await app.load(loadLevelOpener(), ({ openLevelLink }) => openLevelLink(app, level));
}

export async function openFile(app: App, file: File): Promise<void> {
  await app.load(loadLevelOpener(), ({ openLevelFile }) => openLevelFile(app, file));
}
