// Every mission is met here in the real game, so one whose events never happen cannot be added.
import { describe, expect, it } from 'vitest';
import { isOver } from '../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { dayOf } from '../../../src/entities/progress/daily.ts';
import { createBot, createGame } from '../../../src/headless.ts';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import { isDone } from '../../../src/entities/progress/missions.ts';
import { EMPTY, tallied, withOnly } from './runs.ts';

const MAX_RUNS = 40;
const MAX_TICKS = secondsToTicks(300);

/** Players take turns. Some missions need one who gets hit, and some need one who holds fire. */
const PLAYERS = [
  { skill: 'skilled', shoots: true },
  { skill: 'sloppy', shoots: true },
  { skill: 'sloppy', shoots: false },
];

/** A win in the second year meets every mission that asks for a win. */
const STARTS = { breakthrough: { year: 2 } };

/** Plays one run, and adds it to each of `saves`. */
function play(saves, mode, seed, { skill, shoots }, { daily = undefined, maxTicks = MAX_TICKS } = {}) {
  const game = createGame({ mode, seed, rules: 'newest', ...STARTS[mode] });
  const bot = createBot(game, { skill });
  const tallies = saves.map((save) => tallied(save, game, { daily }));
  while (!isOver(game) && game.tick < maxTicks) {
    const events = game.step(shoots ? bot() : { ...bot(), fire: false });
    for (const tally of tallies) tally.observe(events);
  }
  return saves.map((save, index) => tallies[index].addTo(save));
}

describe('bots', () => {
  it.each([...new Set(MISSIONS.map(({ mode }) => mode))])('meet every mission of %s', (mode) => {
    const missions = MISSIONS.filter((mission) => mission.mode === mode);
    let saves = missions.map(({ id }) => withOnly(id));
    const unmet = () =>
      missions.filter((mission, index) => !isDone(saves[index], mission)).map(({ id }) => id);
    for (let run = 0; run < MAX_RUNS && unmet().length > 0; run++) {
      const daily = mode === 'daily' ? dayOf(Date.UTC(2027, 0, 1 + run)) : undefined;
      const maxTicks = ['arcade', 'breakthrough'].includes(mode) ? MAX_TICKS : MAX_TICKS / 5;
      saves = play(saves, daily ? 'arcade' : mode, run, PLAYERS[run % PLAYERS.length], { daily, maxTicks });
    }
    expect(unmet()).toEqual([]);
  });

  it('finish a mission in the first 20 seconds of a first run, though sloppy and unarmed', () => {
    for (let seed = 0; seed < 20; seed++) {
      const [save] = play([EMPTY], 'arcade', seed, PLAYERS[2], { maxTicks: secondsToTicks(20) });
      expect(save.missionsDone, `seed ${seed}`).toContain('first-climb');
    }
  });
});
