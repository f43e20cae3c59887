import { ICONS } from '../../../assets/art/interface.ts';
import { medalArt } from '../../../assets/art/progress.ts';
import { TOP_SCORES, topScores, type Save } from '../../entities/progress/save.ts';
import type { Aim, LiveRun } from '../runner/mode-ui.ts';
import { formatNumber } from '../text/format.ts';
import { t as runs } from '../text/runs.ts';
import { t } from './text.ts';

const MEDALS = Array.from({ length: TOP_SCORES }, (_, index) => medalArt(index + 1, true));

/** The mode's own mark, or else the rival's score, or else the lowest of the top scores that the run has yet to pass. */
export function nextMark({ ui, session }: LiveRun, save: Save): Aim | undefined {
  const own = ui.mark?.(session, save);
  if (own) return own;
  const { game, rival, counts } = session;
  const toward = (score: number) =>
    ({ count: formatNumber(score), share: game.score / score, colour: 'yellow' }) as const;
  if (rival && game.score < rival.score) {
    const name = rival.name || runs('result.the-ghost');
    return { art: ICONS.ghost, text: t('mark.rival', { name }), ...toward(rival.score) };
  }
  const { table, ranked } = session.outcome;
  const scores = counts && (ranked ?? game.score === 0) ? topScores(save, table) : [];
  if (scores.length === 0) return undefined;
  const index = scores.findLastIndex(({ score }) => score > game.score);
  const [next, art = ICONS.trophy] = [scores[index], MEDALS[index]];
  return next
    ? { art, text: index === 0 ? t('mark.best') : t('mark.rank', { rank: index + 1 }), ...toward(next.score) }
    : { art, text: runs('result.new-best'), ...toward(game.score) };
}
