// A run that has ended, as its result screen needs it.
import { ICONS } from '../../../assets/art/interface.ts';
import type { Stores } from '../../engine/host/stores.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import type { Game } from '../../engine/sim/game.ts';
import { bestReplay, REPLAYS_FORMAT } from '../../entities/progress/replays.ts';
import type { RunRequest } from '../../entities/progress/run-plan.ts';
import { isSameRun, topScores, type Score } from '../../entities/progress/save.ts';
import { newsBetween } from '../screens/progress/news.ts';
import { resultStrip } from '../screens/progress/result-strip.ts';
import type { Navigation } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { formatNumber } from '../text/format.ts';
import { t } from '../text/runs.ts';
import type { Content } from '../widgets/layout/blocks.ts';
import type { Choice } from '../widgets/menu/menu.ts';
import type { WidgetsPicture } from '../widgets/widgets-picture.ts';
import { notice, saveProblem, type Exit } from '../widgets/widgets.ts';
import type { Session } from './session.ts';

export interface EndedRun<Played extends Game = Game> {
  readonly session: Session<Played>;
  /** The table that it was measured against, best first. Empty for a run that is not ranked. */
  readonly ranking: readonly Score[];
  /** Its place there, from 1. */
  readonly rank?: number;
  /** How it compares, in words. */
  readonly verdict: string;
  /** Missions done and looks unlocked. */
  readonly news: readonly string[];
  /** Starts the run again, with any `changes`. */
  readonly again: (changes?: Partial<RunRequest>) => void;
  readonly next?: () => void;
  readonly exit: Exit;
  /** Missing where no best run is kept. */
  readonly raceBest?: Choice;
  /** Watch and Share, which can send a `picture` with the link. */
  readonly replayChoices: (picture?: WidgetsPicture) => Choice[];
  readonly nav: Navigation;
  readonly stores: Stores;
  /** The foot of the page: the stars gained and the next thing to earn, or what keeps the game from saving. */
  readonly notice: Content;
}

export function describeEnd<Played extends Game>(
  { nav, save, stores }: Needs<'nav' | 'save' | 'stores'>,
  session: Session<Played>,
  ways: Pick<EndedRun, 'again' | 'next' | 'exit'>,
): EndedRun<Played> {
  const { outcome, before, after } = session.close();
  const { plan, replay, rival, counts } = session;
  const { table, ranked } = outcome;
  const ranking = ranked ? topScores(after, table) : [];
  const isThisRun = (entry: Score): boolean => ranked !== undefined && isSameRun(entry, ranked);
  const otherBest = ranking.find((entry) => !isThisRun(entry))?.score ?? 0;
  const best = ranked && bestReplay(stores.of(REPLAYS_FORMAT).value, table, plan.daily);
  // The Daily is shared as the day's result.
  const shared = plan.day !== undefined && best && best.score > replay.score ? { text: best.text } : replay;

  const watch: Choice = {
    name: 'watch',
    label: t('watch'),
    icon: ICONS.watch,
    action: () => nav.go({ to: 'watch', replay }),
  };
  const share = (picture?: WidgetsPicture): Choice => ({
    name: 'share',
    label: t('share'),
    icon: ICONS.share,
    colour: 'yellow',
    action: () => nav.go({ to: 'share', replay: shared, isOwn: true, picture }),
  });
  let verdict = ranked ? compare(ranked.score, otherBest) : '';
  if (!counts) verdict = t('result.not-counted');
  if (rival) verdict = compareWithRival(replay, rival);
  return {
    ...ways,
    session,
    ranking,
    rank: ranking.findIndex(isThisRun) + 1 || undefined,
    verdict,
    news: newsBetween(before, after, plan.day),
    raceBest: best && {
      name: 'race',
      label: t('race-best'),
      icon: ICONS.ghost,
      action: () => nav.go({ to: 'race', replay: { text: best.text, isSlow: plan.isSlow } }),
    },
    replayChoices: (picture) => [...(replay.recording ? [watch] : []), share(picture)],
    nav,
    stores,
    notice: save.problem
      ? notice(saveProblem(save))
      : resultStrip(nav, plan, { before, after, now: save.value }),
  };
}

function compare(score: number, best: number): string {
  if (best === 0) return t('result.first');
  return score > best ? t('result.better', { margin: score - best, best }) : t('result.best', { best });
}

function compareWithRival({ score, isSlow = false }: Replay, rival: Replay): string {
  const values = {
    name: rival.name || t('result.the-ghost'),
    margin: formatNumber(Math.abs(score - rival.score)),
  };
  const verdict = t(
    score === rival.score ? 'result.tie' : score > rival.score ? 'result.beat' : 'result.short',
    values,
  );
  return isSlow === (rival.isSlow ?? false) ? verdict : t('result.other-speed', { verdict });
}
