// Every mission is met here in the real game, so one whose events never happen cannot be added.
import { describe, expect, it } from 'vitest';
import { isOver } from '../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { CAMPAIGN } from '../../../src/entities/bricks/levels/campaign.ts';
import { findMode } from '../../../src/entities/catalog.ts';
import { STRENGTHS } from '../../../src/entities/climb/duel/kinds.ts';
import { CHAPTER_NAMES } from '../../../src/entities/climb/kinds.ts';
import { findVersion } from '../../../src/entities/mode.ts';
import { dayOf } from '../../../src/entities/progress/daily.ts';
import { isDone, missionsOf } from '../../../src/entities/progress/missions.ts';
import { createBot } from '../../../src/headless.ts';
import { EMPTY, tallied, withOnly } from './runs.ts';

const MAX_RUNS = 60;

const isOverhead = (hopper, { x, top }) => Math.abs(hopper.x - x) < 50 && hopper.bottom > top;

/** Some missions need a player who gets hit, holds fire or dives. The skilled one is slow, and comes last. */
const PLAYERS = [
  { skill: 'sloppy', hands: () => ({}) },
  { skill: 'sloppy', hands: () => ({ fire: false }) },
  {
    skill: 'sloppy',
    hands: (game) => ({ use: game.monsters.some((monster) => isOverhead(game.leader, monster)) }),
  },
  { skill: 'skilled', hands: () => ({}) },
];

/** Plays one run, and adds it to each of `saves`, which are by mission. It stops once all of those are done. */
function play(saves, seed, { skill, hands }, { mode, rules = 'newest', start = {}, daily, seconds = 300 }) {
  const game = findVersion(findMode(mode), rules).createGame(seed, start);
  const bot = createBot(game, { skill });
  const tallies = [...saves].map(([mission, save]) => ({ mission, save, ...tallied(save, game, { daily }) }));
  const isAllDone = () => tallies.every(({ mission, save, addTo }) => isDone(addTo(save), mission));
  while (!isOver(game) && game.tick < secondsToTicks(seconds) && !(game.tick % 500 === 0 && isAllDone())) {
    const events = game.step({ ...bot(), ...hands(game) });
    for (const { observe } of tallies) observe(events);
  }
  return tallies.map(({ mission, save, addTo }) => [mission, addTo(save)]);
}

/** The ids of those that stay unmet, in runs that `setUp` gives by their number. */
function unmet(missions, setUp, players = PLAYERS) {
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
    expect(unmet(inside, () => ({ mode: 'arcade', start: { theme }, seconds: 50 }))).toEqual([]);
  });

  it('of Breakthrough', () => {
    // A win in the second year meets every mission that asks for a win.
    const setUp = () => ({ mode: 'breakthrough', start: { year: 2 }, seconds: 400 });
    expect(unmet(missionsOf('breakthrough'), setUp, PLAYERS.slice(-1))).toEqual([]);
  });

  it('of the Daily', () => {
    const setUp = (run) => ({ mode: 'arcade', daily: dayOf(Date.UTC(2027, 0, 1 + run)), seconds: 30 });
    expect(unmet(missionsOf('daily'), setUp)).toEqual([]);
  });

  it.each(findMode('bricks').versions.map(({ version }) => version))('of Bricks, under rules %i', (rules) => {
    const setUp = (run) => ({
      mode: 'bricks',
      rules,
      start: { campaign: run % CAMPAIGN.length },
      seconds: 120,
    });
    expect(unmet(missionsOf('bricks'), setUp, PLAYERS.slice(-1))).toEqual([]);
  });

  it('of Classic', () => {
    expect(unmet(missionsOf('classic'), () => ({ mode: 'classic', seconds: 120 }))).toEqual([]);
  });

  it('of Duel', () => {
    const setUp = (run) => ({ mode: 'duel', start: { bot: STRENGTHS[run % STRENGTHS.length] } });
    expect(unmet(missionsOf('duel'), setUp, PLAYERS.slice(-1))).toEqual([]);
  });
});

it('a first run finishes a mission within 20 seconds, though sloppy and unarmed', () => {
  const [first] = missionsOf('arcade');
  for (let seed = 0; seed < 20; seed++) {
    const [[, save]] = play([[first, EMPTY]], seed, PLAYERS[1], { mode: 'arcade', seconds: 20 });
    expect(save.missionsDone, `seed ${seed}`).toContain(first.id);
  }
});
