import { CLIMB_ART } from '../../../../assets/art/climb/index.ts';
import { ICONS } from '../../../../assets/art/interface.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { BricksGame } from '../../../entities/bricks/bricks-game.ts';
import { metIn } from '../../../entities/bricks/feats.ts';
import { versionOf, type Level } from '../../../entities/bricks/levels/level.ts';
import { BRICKS_MODE, bricksPlanOf } from '../../../entities/bricks/mode.ts';
import { hasStars, parSecondsOf } from '../../../entities/progress/stars.ts';
import { gameOverMenu } from '../../runner/game-over-menu.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import { wornOutfit } from '../../screens/progress/wardrobe.ts';
import { formatSeconds } from '../../text/format.ts';
import { t } from '../../text/levels.ts';
import { t as runs } from '../../text/runs.ts';
import { BricksControls } from './bricks-controls.ts';
import { clearedMenu } from './menus/cleared-menu.ts';
import { CAMPAIGN_PLAYLIST, firstWithoutStars, placeOf } from './playlist.ts';
import { t as bricks } from './text.ts';
import { bricksAtlas, stagedAtlas } from './views/bricks-atlas.ts';
import { BricksView } from './views/bricks-view.ts';
import { isStaged } from './views/staging.ts';

export const BRICKS_UI: ModeUi<BricksGame> = {
  rules: BRICKS_MODE,

  /** With a seed the campaign starts at level 1, as it does headless; without, at the first level not yet cleared. */
  startFor({ seed, level }, save) {
    const { levels } = CAMPAIGN_PLAYLIST;
    const usual = seed === undefined ? Math.max(0, firstWithoutStars(CAMPAIGN_PLAYLIST, save)) : 0;
    const campaign = level === undefined ? usual : level - 1;
    return campaign in levels ? { campaign } : runs('address.bad-level', { most: levels.length });
  },

  leastRules: (start) => versionOf(CAMPAIGN_PLAYLIST.levels[Number(start.campaign)] as Level),

  scenery(game, { stage, sound, save, plan, ghost }) {
    const outfit = wornOutfit(save);
    const atlas = (isStaged(game.level) ? stagedAtlas : bricksAtlas)(outfit);
    const view = new BricksView({
      stage,
      sound,
      frames: atlas.frames,
      bays: atlas.bays,
      outfit,
      game,
      ghost,
      met: plan && metIn(save),
    });
    return { atlas, view, controls: (input) => new BricksControls(input, game, view) };
  },

  /** The star for speed, for as long as it can be won. Its bar runs down. */
  mark({ game: { level, rules, playTicks } }) {
    const par = parSecondsOf(level, rules);
    const left = par - playTicks / TICKS_PER_SECOND;
    if (!hasStars(level) || left < 0) return undefined;
    const text = bricks('star.par', { par: formatSeconds(par) });
    return { art: ICONS.star, text, count: formatSeconds(left), share: left / par, colour: 'pink' };
  },

  exit(plan, nav) {
    const { campaign: index, set, isTest } = bricksPlanOf(plan);
    if (set) return { label: t('levels'), action: () => nav.replace({ to: 'set', ...set }) };
    if (index !== undefined)
      return { label: t('levels'), action: () => nav.replace({ to: 'levels', index }) };
    return { label: t(isTest ? 'to-editor' : 'back'), action: nav.back };
  },

  /** Lives and score carry over, and so the speed stays as it began. */
  next({ game: { state, hearts, score }, plan, rival, counts }, stores) {
    const place = state === 'won' && !rival ? placeOf(plan, stores) : undefined;
    const level = place?.playlist.levels[place.index + 1];
    if (!place || !level || versionOf(level) > plan.rules) return undefined;
    const { rules, seed, at, isSlow = false } = plan;
    const request = place.playlist.request(place.index + 1);
    return {
      ...request,
      rules,
      seed,
      start: { ...request.start, carried: { hearts, score } },
      follows: { at, isSlow, counts },
    };
  },

  resultMenu(ended) {
    const { game, plan, rival } = ended.session;
    // A race is run again as it was. Otherwise the level starts afresh, with nothing carried in.
    const afresh = Object.fromEntries(Object.entries(plan.start ?? {}).filter(([key]) => key !== 'carried'));
    const again = (): void => ended.again(rival ? {} : { start: afresh, follows: undefined });
    if (game.state === 'won') return clearedMenu({ ...ended, again });
    // The best run is of another level.
    return gameOverMenu(
      { ...ended, again, raceBest: undefined },
      { text: t('last-ball'), picture: CLIMB_ART['hopper-hurt'] },
    );
  },
};
