import { portrait } from '../../../../../assets/art/climb/hopper.ts';
import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { ICONS } from '../../../../../assets/art/icons.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { Ending } from '../../../runner/game-over-menu.ts';
import { t } from '../text.ts';
import { SCENES } from '../themes/scenes.ts';
import { DUELISTS } from './duelists.ts';
import { DANGER_LOOKS, isDangerKind } from './looks.ts';

/** What ended a climb, or who won a Duel. */
export function endingOf({ hoppers, winner, chapter }: ClimbGame): Ending {
  if (hoppers.length > 1) {
    const duelist = winner === null ? undefined : DUELISTS[winner];
    if (!duelist) return { text: t('duel.draw'), picture: ICONS['mode-duel'] };
    return { text: t(`duel.${duelist.id}.wins`), picture: portrait(duelist.costume) };
  }
  const cause = hoppers[0]?.beatenBy ?? 'fell';
  for (const { value: scene } of chapter.theme ? Object.values(SCENES) : []) {
    const look = scene?.monsters[cause];
    if (look) return { text: look.ending(), picture: { ...CLIMB_ART, ...scene.art }[look.idle[0]] };
  }
  if (!isDangerKind(cause)) return { text: t('end.fell'), picture: CLIMB_ART['hopper-hurt'] };
  return { text: t(`end.${cause}`), picture: CLIMB_ART[DANGER_LOOKS[cause].idle[0]] };
}
