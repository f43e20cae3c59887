// Whether each attack of a guardian can be dodged, found by playing ways out on clones of real fights.
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import type { Threat } from '../../../../src/entities/breakthrough/attacks/threat.ts';
import { createBreakthroughBot } from '../../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../../../src/entities/breakthrough/breakthrough-game.ts';
import type { GuardianPlan } from '../../../../src/entities/breakthrough/rules/breakthrough-rules.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { skipClimb } from '../play.ts';

/** The search begins this long after an announcement, as a player would. */
const REACTION_TICKS = secondsToTicks(0.3);
const PHASE_TICKS = secondsToTicks(8);
/** A way out is a steer for each leg of this length. */
const LEG_TICKS = secondsToTicks(0.16);
const STEERS = [0, -1, 1, -0.5, 0.5];
/** An attack counts as unfair if this many legs find no way out. */
const MAX_LEGS = 1500;

/** By steering alone, with no balls to pop anything and no further attack. */
export function canDodge(game: BreakthroughGame, which: (threat: Threat) => boolean = () => true): boolean {
  const start = game.clone();
  for (const threat of start.threats.all) threat.gone = !which(threat);
  Object.assign(start.kit.stats, { attackPace: 0, balls: 0, inkPace: 0 });
  start.field.close();
  start.stars.forEach((star) => (star.gone = true));
  start.hopper.effects.end(start.climb);
  const tried = new Set<string>();
  let legsLeft = MAX_LEGS;
  const search = (from: BreakthroughGame): boolean =>
    from.threats.all.length === 0 ||
    STEERS.some((steer) => {
      if (legsLeft-- <= 0) return false;
      const next = from.clone();
      for (let tick = 0; tick < LEG_TICKS; tick++) next.step({ steer });
      const place = [next.tick, Math.round(next.hopper.x / 20), Math.round(next.hopper.y / 20)].join();
      if (next.hearts !== from.hearts || tried.has(place)) return false;
      tried.add(place);
      return search(next);
    });
  return search(start);
}

const isNew = ({ ticks }: Threat): boolean => ticks <= REACTION_TICKS;

/** Earlier attacks must be dodged too, unless the bot has already walked into one. */
const isFair = (game: BreakthroughGame): boolean =>
  canDodge(game) || (!canDodge(game, (threat) => !isNew(threat)) && canDodge(game, isNew));

/** Each attack in a fight of the last year, in which the sloppy bot meets each phase for as long. */
export function tryAttacks(plan: GuardianPlan, seed: number): { name: string; isDodgeable: boolean }[] {
  const rules = Object.freeze({
    ...BREAKTHROUGH_2,
    guardian: { ...BREAKTHROUGH_2.guardian, plans: [plan], rivals: 1 },
  });
  const game = new BreakthroughGame(rules, seed, rules.wall.guardianEvery, {
    year: rules.handicaps.length + 1,
  });
  const { arena, hopper, ink } = game;
  const { guardian } = arena;
  skipClimb(game);
  hopper.hearts = hopper.maxHearts = 1000;
  const bot = createBreakthroughBot(game, { skill: 'sloppy' });
  const results = [];
  let latest = { name: '', tick: Infinity };
  while (guardian && game.tick < 3 * PHASE_TICKS) {
    guardian.weakSpot.health = guardian.fullHealth * (1 - Math.floor(game.tick / PHASE_TICKS) / 3) - 1;
    ink.y = Math.min(ink.y, arena.cameraY);
    const announced = game.step(bot()).find((event) => event.type === 'attack-announced');
    if (announced) latest = { name: announced.name, tick: game.tick };
    if (game.tick === latest.tick + REACTION_TICKS)
      results.push({ name: latest.name, isDodgeable: isFair(game) });
  }
  return results;
}
