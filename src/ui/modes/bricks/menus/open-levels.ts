// The ways to Bricks' own screens.
import { levelFromLink } from '../../../../entities/bricks/levels/level-link.ts';
import { FILE_TOO_LARGE } from '../../../../entities/bricks/levels/problem.ts';
import { MAX_FILE_BYTES, readLevels } from '../../../../entities/bricks/levels/read-level-set.ts';
import { LIBRARY_FORMAT, shelve, withSet } from '../../../../entities/progress/library.ts';
import type { Opening, Route, Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { t } from '../../../text/levels.ts';
import { messageMenu, orRefusal } from '../../../widgets/message-menu.ts';
import { CAMPAIGN_PLAYLIST, findSet, playlistOf } from '../playlist.ts';
import { levelCardScreen } from './level-card-menu.ts';
import { libraryScreen } from './library-menu.ts';
import { mapScreen } from './map-menu.ts';
import { Refusal } from '../../../../engine/sim/problem.ts';
import { wordProblem } from '../../../text/explain.ts';

type LevelsNeeds = Needs<'nav' | 'save' | 'stores' | 'environment' | 'input'>;

const ofBricks =
  (screen: Screen): Opening =>
  () => ({ ...screen, topic: { mode: 'bricks' } });

export const openCampaign = (needs: LevelsNeeds, index?: number): Opening =>
  ofBricks(mapScreen(needs, { playlist: CAMPAIGN_PLAYLIST, index }));

export const openLibrary = (needs: LevelsNeeds): Opening => ofBricks(libraryScreen(needs));

export async function openSet(needs: LevelsNeeds, id: string, index?: number): Promise<Opening> {
  const set = findSet(needs.stores, id);
  if (!set) return { to: 'library' };
  return orRefusal(needs.nav, set.name, () => {
    const playlist = playlistOf(set);
    const [level] = playlist.levels;
    return ofBricks(
      set.isOwn && level && set.levelCount === 1
        ? levelCardScreen(needs, level, id)
        : mapScreen(needs, { playlist, index, set }),
    );
  });
}

export const openLevelLink = (needs: LevelsNeeds, text: string): Promise<Opening> =>
  orRefusal(needs.nav, t('link-subject'), () => ofBricks(levelCardScreen(needs, levelFromLink(text))));

/** A file with faults joins the library only once the player has seen them. */
export const openLevelFile = ({ nav, stores, environment }: LevelsNeeds, file: File): Promise<Opening> =>
  orRefusal(nav, file.name, async () => {
    if (file.size > MAX_FILE_BYTES) throw new Refusal(FILE_TOO_LARGE);
    const text = await file.text();
    const { levels, warnings, name } = readLevels(text);
    const keep = (): Route => {
      const set = shelve(text, name || file.name.replace(/(?<=.)\.(json|txt)$/i, ''), levels.length);
      const savedAt = environment.now();
      stores.of(LIBRARY_FORMAT).update((library) => withSet(library, { ...set, savedAt }));
      return { to: 'set', id: set.id };
    };
    if (warnings.length === 0) return keep();
    const offer = {
      name: 'keep',
      label: t('file.open', { count: levels.length }),
      action: () => nav.replace(keep()),
    };
    const title = t('file.warnings', { count: warnings.length });
    const lines = warnings.map(wordProblem);
    return { dialog: () => messageMenu({ title, subject: file.name, lines, offer, back: nav.back }) };
  });
