import { STAKE_ART } from '../../../../assets/art/climb/stakes.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { ARCADE_MODE, CLASSIC_MODE } from '../../../entities/climb/mode.ts';
import { PRACTICE_LEVELS, practiceAt } from '../../../entities/climb/start.ts';
import { FIRST_RULES } from '../../../entities/mode.ts';
import { resultOn } from '../../../entities/progress/daily-results.ts';
import { dailyBest } from '../../../entities/progress/daily.ts';
import type { RunPlan } from '../../../entities/progress/run-plan.ts';
import { topScores, type Save } from '../../../entities/progress/save.ts';
import { tableOfRun } from '../../../entities/progress/totals.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { ModeUi, Rival } from '../../runner/mode-ui.ts';
import { wornOutfit } from '../../screens/progress/wardrobe.ts';
import { formatDay, formatNumber, shorten } from '../../text/format.ts';
import { gap, picture, row, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { ClimbControls } from './climb-controls.ts';
import { t } from './text.ts';
import { climbAtlas } from './views/climb-atlas.ts';
import { ClimbView } from './views/climb-view.ts';
import { endingOf } from './views/endings.ts';

const RIVAL_LETTERS = 11;

/** The scores to draw in the margin. Those of other days' Dailies were on other courses. */
function scoresToBeat(save: Save, plan: RunPlan, rivals: readonly Rival[] = []) {
  if (plan.daily && plan.start) return { best: resultOn(save, plan.daily)?.score ?? 0 };
  if (plan.daily) return { best: dailyBest(save, plan.daily, plan.isSlow) };
  const [best, ...earlier] = topScores(save, tableOfRun(plan));
  const marks = [
    ...rivals.map(({ name, score }) => ({ score, label: shorten(name, RIVAL_LETTERS), isRival: true })),
    ...earlier.map(({ score, at }) => ({ score, label: formatDay(at) })),
  ];
  return { best: best?.score ?? 0, marks };
}

/** The world reached and the stars caught, to each side of a result's picture. */
const haulOf = ({ itinerary, starsCaught }: ClimbGame): [Block, Block] => [
  label(t('result.world', { number: itinerary.index + 1 }), 36),
  row(picture(STAKE_ART['big-star'], 50), gap(4), label(formatNumber(starsCaught), 38)),
];

const SOLO: Omit<ModeUi<ClimbGame>, 'rules'> = {
  isClimb: true,
  scenery(game, { stage, sound, save, plan, ghost, rivals }) {
    const outfit = wornOutfit(save);
    const atlas = climbAtlas(outfit);
    const own = plan ? { ...scoresToBeat(save, plan, rivals), teach: !save.isTaught } : { best: 0 };
    const view = new ClimbView({
      stage,
      sound,
      frames: atlas.frames,
      bays: atlas.bays,
      outfit,
      game,
      ghost,
      ...own,
    });
    return { atlas, view, controls: (input) => new ClimbControls(input, game, view) };
  },
  resultMenu(ended) {
    const { game } = ended.session;
    return gameOverMenu(ended, { ...endingOf(game), beside: game.rules.stars && haulOf(game) });
  },
};

export const ARCADE_UI: ModeUi<ClimbGame> = {
  ...SOLO,
  rules: ARCADE_MODE,
  ending: endingOf,
  startFor({ level, rules }) {
    // Addresses from before the worlds name no rules, and their `level` meant nothing here.
    if (level === undefined || rules === 'newest' || rules === FIRST_RULES) return undefined;
    return practiceAt(level) ?? t('address.bad-level', { most: PRACTICE_LEVELS });
  },
};
export const CLASSIC_UI: ModeUi<ClimbGame> = { ...SOLO, rules: CLASSIC_MODE };
