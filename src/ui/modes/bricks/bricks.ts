import { starsOf } from '../../../entities/progress/save.ts';
import type { App } from '../../shell/app.ts';
import type { RunRequest } from '../catalog.ts';
import { exitToMap, showMap } from './menus/map-menu.ts';
import { playLevel } from './play-level.ts';
import { CAMPAIGN_PLAYLIST as playlist } from './playlist.ts';

export { showMap, showMap as enter };

/** With a seed the campaign starts at level 1, as it does headless; without, at the first level not yet cleared. */
export async function launch(app: App, { seed, level }: RunRequest): Promise<void> {
  const firstOpen = playlist.starKeys.findIndex((key) => starsOf(app.save.value, key) === 0);
  const index = (level ?? (seed === undefined ? Math.max(0, firstOpen) + 1 : 1)) - 1;
  if (index in playlist.levels)
    await playLevel(app, { playlist, index, seed, exitFrom: exitToMap(app, playlist) });
  else app.showStart(`That link's level isn't a whole number from 1 to ${playlist.levels.length}.`);
}
