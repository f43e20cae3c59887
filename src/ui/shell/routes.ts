// Which screen each route leads to. All but the start screen load on demand.
import { startScreen } from '../screens/start-menu.ts';
import { t } from '../text/common.ts';
import { refusal } from '../widgets/message-menu.ts';
import type { Opening, Route } from './navigation.ts';
import type { Services } from './services.ts';
import { explain } from '../text/explain.ts';
import { Refusal } from '../../engine/sim/problem.ts';

const runs = () => import('../runner/open-run.ts');
const replays = () => import('../screens/replay/open-replay.ts');
const levels = () => import('../modes/bricks/menus/open-levels.ts');
const paste = () => import('../screens/paste/paste-menu.ts');
const notebook = () => import('../modes/breakthrough/menus/notebook-menu.ts');
const settings = () => import('../screens/settings/settings-menu.ts');
const saves = () => import('../screens/settings/saves-menu.ts');

/** How much of a file is read to tell what it is. */
const OPENING_BYTES = 200;

/** Never rejects: whatever goes wrong is told over the screen that the player was on. */
export const loadRoute = (services: Services, route: Route): Promise<Opening> =>
  open(services, route).catch((error: unknown) =>
    refusal(services.nav, '', error instanceof Refusal ? explain(error) : t('not-loaded')),
  );

async function open(needs: Services, route: Route): Promise<Opening> {
  /** Fetches a mode's code beside the runner's, rather than after it. */
  const runsOf = async (mode: string) => (await Promise.all([runs(), needs.loadMode(mode)]))[0];
  switch (route.to) {
    case 'start':
      return () => startScreen(needs, route.notice);
    case 'daily':
      return (await import('../screens/daily/daily-menu.ts')).openDaily(needs);
    case 'calendar':
      return (await import('../screens/daily/calendar-menu.ts')).openCalendar(needs);
    case 'missions':
      return (await import('../screens/progress/missions-menu.ts')).openMissions(needs);
    case 'star-shop':
      return (await import('../screens/progress/shop/shop-menu.ts')).openShop(needs, route.article);
    case 'records':
      return (await import('../screens/progress/records-menu.ts')).openRecords(needs);
    case 'replays':
      return (await import('../screens/replay/replays-menu.ts')).openReplays(needs);
    case 'duel':
      return (await import('../modes/climb/duel/setup-menu.ts')).openDuel(needs);
    case 'notebook':
      return (await notebook()).openNotebook(needs);
    case 'collection':
      return (await notebook()).openCollection(needs);
    case 'settings':
    case 'steering':
    case 'keys':
      return (await settings()).openSettings(needs, route.to);
    case 'language':
      return (await import('../screens/language-menu.ts')).openLanguages(needs);
    case 'saves':
      return (await saves()).openSaves(needs);
    case 'run':
      return (await runsOf(route.request.mode)).openRun(needs, route.request);
    case 'address':
      return (await runsOf(route.address.mode)).openAddress(needs, route.address);
    case 'resume':
      return (await runs()).openUnfinished(needs, route.next);
    case 'race':
      return (await replays()).openRace(needs, route.replay);
    case 'challenge':
      return (await replays()).openChallenge(needs, route.replay, { isOwn: route.isOwn });
    case 'share':
      return (await replays()).openShare(needs, route);
    case 'watch':
      return (await replays()).openWatch(needs, route.replay);
    case 'link': {
      const level = new URLSearchParams(route.fragment).get('level');
      if (level !== null) return (await levels()).openLevelLink(needs, level);
      return (await replays()).openChallenge(needs, { text: route.fragment }, { isLink: true });
    }
    case 'together':
    case 'boards':
    case 'clubs':
    case 'club':
    case 'invitation':
    case 'members':
    case 'projector':
    case 'rooms':
    case 'room':
    case 'short':
      return (await import('../online/menus/open-online.ts')).openOnline(needs, route);
    case 'paste':
      return (await paste()).openPaste(needs);
    case 'pasted':
      return (await paste()).openPasted(needs, route.text);
    case 'file': {
      const { file } = route;
      const kind = (await kindOf(file)) ?? route.expected;
      if (kind === 'backup') return (await saves()).openBackup(needs, file);
      if (kind === 'replay') return (await replays()).openReplayFile(needs, file);
      return (await levels()).openLevelFile(needs, file);
    }
    case 'levels':
      return (await levels()).openCampaign(needs, route.index);
    case 'set':
      return (await levels()).openSet(needs, route.id, route.index);
    case 'library':
      return (await levels()).openLibrary(needs);
    case 'editor':
      return (await import('../editor/editor.ts')).openEditor(needs, route.start, route.picture);
  }
}

async function kindOf(file: File): Promise<'backup' | 'replay' | undefined> {
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => '');
  if (`${file.name} ${opening}`.includes('inkhop-backup')) return 'backup';
  return file.name.endsWith('.inkhop') || opening.includes('replay=') ? 'replay' : undefined;
}
