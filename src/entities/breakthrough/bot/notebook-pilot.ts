// Plays an arena that has stars, attacks and a choice of when to leave.
import type { CommandSource } from '../../../engine/sim/game.ts';
import type { Random } from '../../../engine/sim/random.ts';
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../../engine/sim/units.ts';
import { Hand, misjudge } from '../../climb/bot/index.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import { dodge, hazardsOf, riskOf } from './dodge.ts';
import { bounceAfterDive, bounceOf } from './forecast.ts';
import type { ArenaSkill } from './skills.ts';
import { CAUTION, distance, nextHeader, standUnderWeakest, withFooting, type Stance } from './tactics.ts';

const MISJUDGEMENT_TICKS = secondsToTicks(0.5);
const STAR_LANES = 9;
/** It leaves the stars this long before it must set off for a ball. */
const HEADER_MARGIN_TICKS = 30;
/** It dives only for a ball that it would meet with this share of its head, this soon before the bounce ends. */
const SMASH_MARGIN = { head: 0.4, ticks: 6 };

export function notebookPilot(game: BreakthroughGame, skill: ArenaSkill, random: Random): CommandSource {
  const { arena, hopper, ink, threats } = game;
  const hand = new Hand(hopper, skill);
  const leavesWith = random.between(skill.leavesWith.min, skill.leavesWith.max);
  const noticed = new Map<number, boolean>();
  let [goal, misjudgement, isLeaving] = [hopper.x, 0, false];

  const notices = (id: number): boolean => {
    if (!noticed.has(id)) noticed.set(id, random.chance(skill.alertness));
    return noticed.get(id) === true;
  };

  /** Sets `goal`, and returns whether to dive. */
  function think(stance: Stance): boolean {
    isLeaving ||= arena.isOpen && arena.floorY - ink.y <= leavesWith * ink.speed;
    const seen = threats.all.filter(({ id, attack }) => !attack.isHarmless && notices(id));
    const wanted = isLeaving ? standUnderWeakest(game, stance) : play(game, stance);
    const hazards = hazardsOf(game, seen, bounceOf(hopper, arena.floorY, game.dive.state === 'bouncing'));
    goal = withFooting(
      game,
      // It keeps to this goal until its next look.
      { x: stance.x, delay: stance.delay + skill.thinkTicks },
      dodge(game, hazards, stance, wanted + misjudgement, skill.placeError / 2) + misjudgement / 2,
    );
    const dive = skill.dives && !isLeaving ? bounceAfterDive(game) : undefined;
    if (!dive) return false;
    const held = { x: hopper.x, delay: dive.ticksToLand };
    const smash = nextHeader(game, held, dive, dive.ticksToApex - SMASH_MARGIN.ticks, SMASH_MARGIN.head);
    return smash !== undefined && riskOf(game, hazardsOf(game, seen, dive), held, smash.x) === 0;
  }

  return () => {
    if (game.tick % MISJUDGEMENT_TICKS === 0) misjudgement = misjudge(random, skill.placeError * (2 / 3));
    const stance = { x: hand.expectedX(), delay: skill.delayTicks };
    const use = game.tick % skill.thinkTicks === 0 && think(stance);
    return hand.delay({ steer: hand.steerToward(stance.x, goal), use });
  };
}

/** The ball when it is due, and stars until then. It steps out of a draught that is about to take it. */
function play(game: BreakthroughGame, stance: Stance): number {
  const { arena, drops, hopper } = game;
  const speed = hopper.rules.steerSpeed * CAUTION;
  const [draught] = arena.draughts;
  if (draught && arena.draughtGrip > 0.4 && !arena.barrier.isBare) {
    const isLeftNearer = stance.x < (draught.left + draught.right) / 2;
    return isLeftNearer ? draught.left - hopper.width : draught.right + hopper.width;
  }
  const header = nextHeader(game, stance, bounceOf(hopper, arena.floorY, game.dive.state === 'bouncing'));
  const drop = drops.find(({ y }) => y > arena.floorY && y < arena.floorY + hopper.jump.height);
  const prize = drop?.x ?? richestLane(game, stance);
  if (!header) return prize ?? arena.barrier.weakest?.x ?? stance.x;
  if (prize === undefined) return header.x;
  const detourTicks = (distance(stance.x, prize) + distance(prize, header.x)) / speed;
  return stance.delay + detourTicks + HEADER_MARGIN_TICKS < header.ticks ? prize : header.x;
}

/** Where the most stars are within a hop's height, allowing for the way there. */
function richestLane({ arena, hopper, stars }: BreakthroughGame, { x }: Stance): number | undefined {
  const width = PAGE_WIDTH / STAR_LANES;
  const lanes = Array.from({ length: STAR_LANES }, (_, lane) => ({ x: (lane + 0.5) * width, worth: 0 }));
  const top = arena.floorY + hopper.jump.height + hopper.height;
  for (const star of stars) {
    const lane = lanes[clamp(Math.floor(star.x / width), 0, STAR_LANES - 1)];
    if (lane && star.y > arena.floorY && star.y < top) lane.worth += star.worth;
  }
  const valueOf = (lane: { x: number; worth: number }): number =>
    lane.worth / (PAGE_WIDTH / 2 + distance(x, lane.x));
  const best = lanes.reduce((richest, lane) => (valueOf(lane) > valueOf(richest) ? lane : richest));
  return best.worth > 0 ? best.x : undefined;
}
