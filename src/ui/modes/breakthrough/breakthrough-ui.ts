import * as v from 'valibot';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import {
  BREAKTHROUGH_MODE,
  BreakthroughStart,
  LAST_FIRST_WALL,
} from '../../../entities/breakthrough/mode.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import { wornOutfit } from '../../screens/progress/looks.ts';
import { t } from '../../text/runs.ts';
import { ClimbControls } from '../climb/climb-controls.ts';
import { endingOf } from '../climb/views/endings.ts';
import { perkMenu } from './perk-menu.ts';
import { breakthroughAtlas } from './views/breakthrough-kit.ts';
import { BreakthroughView } from './views/breakthrough-view.ts';

export const BREAKTHROUGH_UI: ModeUi<BreakthroughGame> = {
  rules: BREAKTHROUGH_MODE,
  startFor({ level = 1 }) {
    if (!v.is(BreakthroughStart, { wall: level })) return t('address.bad-level', { most: LAST_FIRST_WALL });
    return level === 1 ? undefined : { wall: level };
  },
  scenery(game, { stage, sound, save, ghost }) {
    const atlas = breakthroughAtlas(wornOutfit(save));
    const view = new BreakthroughView({ stage, sound, frames: atlas.frames, game, ghost });
    // An arena's balls serve themselves.
    const canShoot = (): boolean => game.arena.phase === 'ahead';
    return { atlas, view, controls: (input) => new ClimbControls(input, game.climb, view.climb, canShoot) };
  },
  prompt: (game, { send, pause }) => perkMenu({ game, pause, choose: (choose) => send({ choose }) }),
  resultMenu(ended) {
    const { game, plan } = ended.session;
    const { wall } = v.parse(BreakthroughStart, plan.start ?? {});
    const { text, picture } = endingOf(game.climb);
    const verdict = ended.verdict || (wall > 1 ? t('breakthrough.practice') : '');
    const ending = {
      text: t('breakthrough.ending', { ending: text, walls: game.wallsCleared - wall + 1 }),
      picture,
    };
    return gameOverMenu({ ...ended, verdict }, ending);
  },
};
