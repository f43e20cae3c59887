// The ways in: the address, links, files and a run left unfinished. What reads them loads on demand.
import type { App } from './app.ts';
import { DEFAULT_MODE, isModeName, MODES } from '../modes/catalog.ts';
import { unfinished } from '../runner/unfinished.ts';

const loadLevelOpener = () => import('../modes/bricks/open-levels.ts');
const loadReplayOpener = () => import('../modes/climb/open-replay.ts');
const loadBackupOpener = () => import('../screens/settings/saves-menu.ts');

/** Opens what a visit begins with. */
export async function openFirstScreen(app: App): Promise<void> {
  const { run, notice, bot } = app.address;
  const left = unfinished.value.run;
  const isAskedFor =
    !run || (run.mode === left?.mode && run.level === undefined && (run.seed ?? left.seed) === left.seed);
  if (await openLink(app)) return;
  if (left && isAskedFor && !bot && !notice) {
    // Any mode can say why it can't carry on with a run of a mode that this release lacks.
    const { load } = MODES[isModeName(left.mode) ? left.mode : DEFAULT_MODE];
    await app.load(load(), ({ resume }) => (resume ? resume(app, left, run?.seed) : app.showStart()));
  } else if (run) await app.launch(run.mode, run);
  else app.showStart(notice);
}

/** Opens the link in the address's fragment. False where there is none that the game knows. */
export async function openLink(app: App): Promise<boolean> {
  const { hash } = location;
  const level = new URLSearchParams(hash.slice(1)).get('level');
  if (level !== null) await app.load(loadLevelOpener(), ({ openLevelLink }) => openLevelLink(app, level));
  else if (hash.startsWith('#replay=')) {
    await app.load(loadReplayOpener(), ({ openReplay }) => openReplay(app, hash, () => app.showStart()));
  } else return false;
  return true;
}

export async function openFile(app: App, file: File): Promise<void> {
  const opening = await file
    .slice(0, 200)
    .text()
    .catch(() => '');
  if (`${file.name} ${opening}`.includes('inkhop-backup')) {
    await app.load(loadBackupOpener(), ({ openDroppedBackup }) => openDroppedBackup(app, file));
  } else if (file.name.endsWith('.inkhop') || opening.includes('replay=')) {
    await app.load(loadReplayOpener(), ({ openReplayFile }) => openReplayFile(app, file));
  } else await app.load(loadLevelOpener(), ({ openLevelFile }) => openLevelFile(app, file));
}
