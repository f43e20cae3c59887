// Every mission is met here in the real game, so one whose events never happen cannot be added.
// The Daily's count no events, and are met in `daily-missions.test.ts`.
import { describe, expect, it } from 'vitest';
import { isOver } from '../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { CAMPAIGN } from '../../../src/entities/bricks/levels/campaign.ts';
import { findMode } from '../../../src/entities/catalog.ts';
import { STRENGTHS } from '../../../src/entities/climb/duel/kinds.ts';
import { CHAPTER_NAMES } from '../../../src/entities/climb/kinds.ts';
import { findVersion } from '../../../src/entities/mode.ts';
import { isDone, missionsOf } from '../../../src/entities/progress/missions.ts';
import { createBot } from '../../../src/headless.ts';
import { EMPTY, tallied, withOnly } from './runs.ts';

const MAX_RUNS = 60;

/** Steers for a monster below, and dives on it. */
function pounce({ leader, monsters }) {
  const prey = monsters.find(({ top }) => top < leader.bottom && top > leader.bottom - 400);
  return prey && { steer: Math.sign(prey.x - leader.x), use: Math.abs(prey.x - leader.x) < 40, fire: false };
}

const SKILLED = { skill: 'skilled', hands: () => ({}) };
const SLOPPY = { ...SKILLED, skill: 'sloppy' };
const UNARMED = { ...SLOPPY, hands: () => ({ fire: false }) };
const DIVER = { ...SLOPPY, hands: pounce };

/** Some missions need a player who gets hit, holds fire or dives. The skilled one is slow, and seldom plays. */
const CLIMBERS = [SLOPPY, UNARMED, DIVER, SKILLED, ...Array(4).fill([DIVER, SLOPPY, DIVER, UNARMED]).flat()];

/** Plays one run, and adds it to each of `saves`, which are by mission. It stops once all of those are done. */
function play(saves, seed, { skill, hands }, { mode, rules = 'newest', start = {}, seconds = 300 }) {
  const game = findVersion(findMode(mode), rules).createGame(seed, start);
  const bot = createBot(game, { skill });
  const tallies = [...saves].map(([mission, save]) => ({ mission, save, ...tallied(save, game) }));
  const isAllDone = () => tallies.every(({ mission, save, addTo }) => isDone(addTo(save), mission));
  while (!isOver(game) && game.tick < secondsToTicks(seconds) && !(game.tick % 500 === 0 && isAllDone())) {
    const events = game.step({ ...bot(), ...hands(game) });
    for (const { observe } of tallies) observe(events);
  }
  return tallies.map(({ mission, save, addTo }) => [mission, addTo(save)]);
}

/** The ids of those that stay unmet, in runs that `setUp` gives by their number. */
function unmet(missions, setUp, players = CLIMBERS) {
  let saves = missions.map((mission) => [mission, withOnly(mission.id)]);
  for (let run = 0; run < MAX_RUNS && saves.length > 0; run++)
    saves = play(saves, run, players[run % players.length], setUp(run)).filter(
      ([mission, save]) => !isDone(save, mission),
    );
  return saves.map(([{ id }]) => id);
}

const isInside = ({ world, count }) => world !== undefined && count.type !== 'chapter-reached';
const isLate = ({ id }) => id === 'rocket';

describe('bots meet every mission', () => {
  const arcade = missionsOf('arcade');

  it('of Arcade as a whole', () => {
    const whole = arcade.filter((mission) => !isInside(mission) && !isLate(mission));
    expect(unmet(whole, () => ({ mode: 'arcade' }))).toEqual([]);
    expect(
      unmet(arcade.filter(isLate), () => ({ mode: 'arcade', start: { headStart: 80_000 }, seconds: 40 })),
    ).toEqual([]);
  });

  it.each(CHAPTER_NAMES)('of the world %s', (theme) => {
    const inside = arcade.filter((mission) => isInside(mission) && mission.world === theme);
    expect(
      unmet(inside, () => ({ mode: 'arcade', start: { theme, headStart: 15_000 }, seconds: 50 })),
    ).toEqual([]);
  });

  it('of Breakthrough', () => {
    // A win in the second year meets every mission that asks for a win.
    const setUp = () => ({ mode: 'breakthrough', start: { year: 2 }, seconds: 400 });
    expect(unmet(missionsOf('breakthrough'), setUp, [SKILLED])).toEqual([]);
  });

  it.each(findMode('bricks').versions.map(({ version }) => version))('of Bricks, under rules %i', (rules) => {
    const setUp = (run) => ({
      mode: 'bricks',
      rules,
      start: { campaign: run % CAMPAIGN.length },
      seconds: 120,
    });
    expect(unmet(missionsOf('bricks'), setUp, [SKILLED])).toEqual([]);
  });

  it('of Classic', () => {
    expect(unmet(missionsOf('classic'), () => ({ mode: 'classic', seconds: 120 }))).toEqual([]);
  });

  it('of Duel', () => {
    const setUp = (run) => ({ mode: 'duel', start: { bot: STRENGTHS[run % STRENGTHS.length] } });
    expect(unmet(missionsOf('duel'), setUp, [SKILLED])).toEqual([]);
  });
});

it('a first run finishes a mission within 20 seconds, though sloppy and unarmed', () => {
  const [first] = missionsOf('arcade');
  for (let seed = 0; seed < 20; seed++) {
    const [[, save]] = play([[first, EMPTY]], seed, UNARMED, { mode: 'arcade', seconds: 20 });
    expect(save.missionsDone, `seed ${seed}`).toContain(first.id);
  }
});
