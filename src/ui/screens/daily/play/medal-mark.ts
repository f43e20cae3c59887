import { MEDAL_ART } from '../../../../../assets/art/daily/badges.ts';
import {
  BRONZE_STAGES,
  medalOf,
  PRIZES,
  rankOf,
  type Medal,
  type Standing,
} from '../../../../entities/daily/medals.ts';
import { STAGE_COUNT } from '../../../../entities/daily/stages.ts';
import type { Twist } from '../../../../entities/daily/twists.ts';
import type { Aim } from '../../../runner/mode-ui.ts';
import { t as missions } from '../../../text/missions.ts';
import { t } from '../text.ts';
import { targetOf } from '../words.ts';

/** The first medal that neither this run nor the day's `best` has won, or else gold again. */
export function medalMark(game: Standing, twist: Twist, best: Medal = 'none'): Aim {
  const { gold, passed } = game.stages;
  const medal = PRIZES[Math.max(rankOf(best), rankOf(medalOf(game)))] ?? 'gold';
  const [progress, goal] =
    medal === 'gold'
      ? [game[gold.of], gold.least]
      : [passed.length, medal === 'bronze' ? BRONZE_STAGES : STAGE_COUNT];
  return {
    art: MEDAL_ART[medal],
    text: t('result.next', { medal: t(`medal.${medal}`), target: targetOf(medal, twist, gold) }),
    count: missions('progress', { progress, goal }),
    share: progress / goal,
    colour: 'blue',
  };
}
