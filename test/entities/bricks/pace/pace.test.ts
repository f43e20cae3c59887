import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../src/engine/sim/units.ts';
import { botWith, PLAIN } from '../../../../src/entities/bricks/bot/bricks-bot.ts';
import { metIn } from '../../../../src/entities/bricks/feats.ts';
import { CAMPAIGN } from '../../../../src/entities/bricks/levels/campaign.ts';
import { levelToLink } from '../../../../src/entities/bricks/levels/level-link.ts';
import { BRICKS_MODE } from '../../../../src/entities/bricks/mode.ts';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';
import { BRICKS_2 } from '../../../../src/entities/bricks/rules/v2/bricks.ts';
import { SAVE_FORMAT, withFeats } from '../../../../src/entities/progress/save.ts';
import { parSecondsOf } from '../../../../src/entities/progress/stars.ts';
import { levelOf, scene, until } from '../scene.ts';
import { full, heated, PACE } from './scene.ts';

const [RULES_1, RULES_2] = BRICKS_MODE.versions;

describe('a player who returns every ball without aiming', () => {
  it.each([
    ['tiny', ['7............7']],
    ['huge', full('1', 64, 48)],
    ['tough', full('7', 14, 18)],
    ['growing', full('!', 14, 10)],
    ['walled-in', [...full('3', 14, 10), '#'.repeat(14)]],
  ])('clears a %s level within 130 s', (_, grid) => {
    const game = scene(grid, {}, BRICKS_2);
    until(game, 'level-cleared', botWith(PLAIN, game), 130);
    expect(game.state).toBe('won');
  });

  it('plays on alike in a clone that is made in the finale', () => {
    const game = RULES_2.createGame(1, { campaign: 0 });
    until(game, 'rocket-fired', botWith(PLAIN, game), 130);
    const [first, second] = [game.clone(), game].map((each) => {
      const events = Array.from({ length: 12 * TICKS_PER_SECOND }, () => each.step({ pointerX: 100 }));
      return [events, each.snapshot()];
    });
    expect(first).toEqual(second);
  });
});

describe('pars', () => {
  it("are rules 2's own for each level of the first book, and unchanged under rules 1", () => {
    const parsUnder = (version) => version.createGame(1, {}).levels.map(({ parSeconds }) => parSeconds);
    expect(parsUnder(RULES_1)).toEqual(CAMPAIGN.map(({ parSeconds }) => parSeconds));
    expect(parsUnder(RULES_2)).toEqual(CAMPAIGN.map(({ name }) => PACE.pars[name]));
  });

  it("stay the author's in a level that only shares a campaign level's name", () => {
    const level = { ...levelOf(['1']), name: CAMPAIGN[0].name, parSeconds: 200 };
    expect(parSecondsOf(RULES_2.createGame(1, { level: levelToLink(level) }).level, BRICKS_2)).toBe(200);
  });

  it('are at most a minute where a level names none', () => {
    const level = levelOf(full('7', 10, 10));
    expect([BRICKS_1, BRICKS_2].map((rules) => parSecondsOf(level, rules))).toEqual([730, 60]);
  });
});

it('a run tells the save what its player has met, and under rules 1 nothing', () => {
  const game = heated(2, ['7........']);
  game.field.pace.heat.set(0);
  const { feats } = BRICKS_MODE.credit(game, {});
  expect(metIn(withFeats(SAVE_FORMAT.empty, feats))).toEqual({ heat: 2, stars: 0, finale: 0 });
  expect(BRICKS_MODE.credit(scene(), {}).feats).toBeUndefined();
});
