import * as v from 'valibot';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import {
  BREAKTHROUGH_MODE,
  BreakthroughStart,
  LAST_FIRST_WALL,
} from '../../../entities/breakthrough/mode.ts';
import { NOTEBOOK_TABLE } from '../../../entities/breakthrough/totals.ts';
import { tableOf, totalOf } from '../../../entities/progress/totals.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import { wornOutfit } from '../../screens/progress/wardrobe.ts';
import { t } from '../../text/runs.ts';
import { endingOf } from '../climb/views/endings.ts';
import { BreakthroughControls } from './breakthrough-controls.ts';
import { buildButton, buildOf } from './menus/build.ts';
import { perkMenu } from './menus/perk-menu.ts';
import { endingIn, reportCard } from './menus/report-card.ts';
import { shopMenu } from './menus/shop-menu.ts';
import { winMenu } from './menus/win-menu.ts';
import { breakthroughAtlas } from './views/breakthrough-kit.ts';
import { BreakthroughView } from './views/breakthrough-view.ts';

const TAUGHT_RUNS = 3;

export const BREAKTHROUGH_UI: ModeUi<BreakthroughGame> = {
  rules: BREAKTHROUGH_MODE,
  pauseExtras: buildButton,
  build: buildOf,
  ending: endingIn,

  startFor({ level = 1 }) {
    if (!v.is(BreakthroughStart, { wall: level })) return t('address.bad-level', { most: LAST_FIRST_WALL });
    return level === 1 ? undefined : { wall: level };
  },

  scenery(game, { stage, sound, save, plan, ghost }) {
    const outfit = wornOutfit(save);
    const atlas = breakthroughAtlas(outfit);
    const runs = totalOf(save, NOTEBOOK_TABLE, 'runs') + totalOf(save, tableOf(NOTEBOOK_TABLE, true), 'runs');
    const teach = plan !== undefined && runs < TAUGHT_RUNS;
    const view = new BreakthroughView({
      stage,
      sound,
      frames: atlas.frames,
      bays: atlas.bays,
      outfit,
      game,
      ghost,
      teach,
    });
    return { atlas, view, controls: (input) => new BreakthroughControls(input, game, view) };
  },

  prompt(game, { send, pause, save }) {
    const offer = { game, save, pause, choose: (choose: number) => send({ choose }) };
    if (game.menu?.kind === 'shop') return shopMenu(offer, game.menu);
    return game.menu?.kind === 'won' ? winMenu(offer, game.menu) : perkMenu(offer);
  },

  resultMenu(ended) {
    const { game, plan } = ended.session;
    const { wall } = v.parse(BreakthroughStart, plan.start ?? {});
    const verdict = ended.verdict || (wall > 1 ? t('breakthrough.practice') : '');
    if (game.rules.notebook) return reportCard({ ...ended, verdict });
    const { text, picture } = endingOf(game.climb);
    const ending = {
      text: t('breakthrough.ending', { ending: text, walls: game.wallsCleared - wall + 1 }),
      picture,
    };
    return gameOverMenu({ ...ended, verdict }, ending);
  },
};
