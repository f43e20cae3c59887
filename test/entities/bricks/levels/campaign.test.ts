import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { createBricksBot } from '../../../../src/entities/bricks/bot/bricks-bot.ts';
import { BricksGame } from '../../../../src/entities/bricks/bricks-game.ts';
import { CAMPAIGN } from '../../../../src/entities/bricks/levels/campaign.ts';
import { readLevelSet } from '../../../../src/entities/bricks/levels/read-level-set.ts';
import { BRICKS_1 } from '../../../../src/entities/bricks/rules/v1/bricks.ts';

describe('the campaign', () => {
  it('is a file with no warnings, of 30 levels with their own names, short hints and par times', () => {
    expect(readLevelSet(readFileSync('assets/levels/campaign.json', 'utf8')).warnings).toEqual([]);
    expect(new Set(CAMPAIGN.map(({ name }) => name)).size).toBe(30);
    for (const { hint, parSeconds } of CAMPAIGN) {
      expect(hint).toMatch(/^[ -~]{1,44}$/);
      expect(parSeconds).toBeGreaterThan(0);
    }
  });

  it.each(CAMPAIGN)('lets the bot win $name without a stall', (level) => {
    const game = new BricksGame(BRICKS_1, 1, [level]);
    const bot = createBricksBot(game);
    let lastBreak = 0;
    while (game.state === 'playing' && game.tick - lastBreak < secondsToTicks(30)) {
      if (game.step(bot()).some(({ type }) => type === 'brick-broke')) lastBreak = game.tick;
    }
    expect(game.state).toBe('won');
  });
});
