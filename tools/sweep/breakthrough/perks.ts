// What each perk is worth: arena after arena with that perk alone, until the hearts are gone.
import { mean, sampleStandardDeviation } from 'simple-statistics';
import { isOver } from '../../../src/engine/sim/game.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { createBreakthroughBot } from '../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import type { PerkName } from '../../../src/entities/breakthrough/kinds.ts';
import { grant } from '../../../src/entities/breakthrough/perks/kit.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import type { Sweep } from '../sweep.ts';
import { percent, skipClimb } from './play.ts';

const SKILLS = ['skilled', 'sloppy'] as const;
const NO_OFFERS = { ...BREAKTHROUGH_1, offerSize: 0 };
/** The walls before it cost no bot a heart. */
const FIRST_WALL = 4;
/** With one copy, telling a gain from luck would take four times the seeds. */
const COPIES = 2;
/** A perk that is the best, alone, on more of the trials than this would be always best. */
const MOST_WINS = 1 / 3;

function gauntlet(seed: number, skill: (typeof SKILLS)[number], perk?: PerkName) {
  const game = new BreakthroughGame(NO_OFFERS, seed, FIRST_WALL);
  for (let copy = 0; perk && copy < COPIES; copy++) grant(game, perk);
  const bot = createBreakthroughBot(game, { skill });
  while (!isOver(game)) {
    if (game.arena.phase === 'ahead') skipClimb(game);
    game.step(bot());
  }
  const arenas = game.arena.number - FIRST_WALL + 1;
  return { walls: game.wallsCleared, seconds: game.tick / TICKS_PER_SECOND / arenas };
}

export const sweepPerks: Sweep = (seeds) => {
  const trials = (perk?: PerkName) => SKILLS.map((skill) => seeds.map((seed) => gauntlet(seed, skill, perk)));
  const describe = (played: ReturnType<typeof trials>): string =>
    played
      .map((runs, index) => {
        const [walls, seconds] = [mean(runs.map((run) => run.walls)), mean(runs.map((run) => run.seconds))];
        return `${SKILLS[index]} ${walls.toFixed(1)} walls, ${seconds.toFixed(1)} s each`;
      })
      .join('; ');
  const wallsOf = (played: ReturnType<typeof trials>): number[] => played.flat().map(({ walls }) => walls);

  const bare = trials();
  const results = Object.values(BREAKTHROUGH_1.perks).map(({ name }) => ({ name, played: trials(name) }));
  const [bareWalls, ...table] = [bare, ...results.map(({ played }) => played)].map(wallsOf);
  const figures: Record<string, string> = { 'no perk': describe(bare) };
  let passed = true;
  results.forEach(({ name, played }, index) => {
    const walls = wallsOf(played);
    const gains = walls.map((count, trial) => count - (bareWalls?.[trial] ?? NaN));
    const error = sampleStandardDeviation(gains) / Math.sqrt(gains.length);
    const rivals = table.filter((_, other) => other !== index);
    const wins = mean(
      walls.map((count, trial) => Number(rivals.every((one) => (one[trial] ?? NaN) < count))),
    );
    const verdict = mean(gains) < 2 * error ? ', USELESS' : wins > MOST_WINS ? ', ALWAYS BEST' : '';
    passed &&= verdict === '';
    figures[name] =
      `${describe(played)}; gain ${mean(gains).toFixed(2)} ± ${error.toFixed(2)}, best in ${percent(wins)}${verdict}`;
  });
  return { figures, passed };
};
