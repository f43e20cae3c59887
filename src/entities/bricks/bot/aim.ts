// Where on the paddle to take a ball, found by tracing each rebound.
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { add, scale, type Vec } from '../../../engine/sim/vec.ts';
import type { Obstructions } from '../../balls/ball-world.ts';
import { SKIN, type Ball } from '../../balls/ball.ts';
import { reflect, steepen } from '../../balls/direction.ts';
import { firstHit } from '../../balls/first-hit.ts';
import { mustBreak } from '../../balls/kinds.ts';
import { PADDLE_LANE_TOP } from '../layout.ts';
import type { Playfield } from '../playfield.ts';
import { Brick } from '../../balls/wall/brick.ts';

const CHOICES = 21;
/** The share of the paddle's width that it dares to use. */
const USED_WIDTH = 0.8;
const TRACE_STEP = 60;
const MAX_TRACE = 2400;
/** The flight, in pixels, that a shot is taken to cost besides its own length. */
const RALLY_COST = 900;

/** How far right of the paddle's middle a ball that lands at `x` should be. */
export function bestOffset(field: Playfield, ball: Ball, x: number, chance: () => number): number {
  const { paddle } = field;
  const start = { x, y: paddle.top + ball.radius + SKIN };
  let best = { offset: 0, worth: -1 };
  for (let choice = 0; choice < CHOICES; choice++) {
    const offset = ((choice + chance()) / CHOICES - 0.5) * USED_WIDTH * paddle.width;
    if (Math.abs(x - offset - PAGE_WIDTH / 2) > (PAGE_WIDTH - paddle.width) / 2) continue;
    // Where no shot hits anything, chance picks one, so that the bot never repeats itself.
    const worth =
      worthOfShot(field, ball.radius, start, paddle.aimFrom(offset, ball.radius)) + chance() * 1e-6;
    if (worth > best.worth) best = { offset, worth };
  }
  return best.offset;
}

/** As a player who only wants the ball back. */
export const anyOffset = ({ paddle }: Playfield, _ball: Ball, _x: number, chance: () => number): number =>
  (chance() - 0.5) * USED_WIDTH * paddle.width;

/** In the finale, the place of the nearest brick that no rocket is bound for. */
export function beamTarget({ pace, paddle }: Playfield): number | undefined {
  return pace?.finale.hasBegun ? pace.finale.unclaimed(paddle.x)[0]?.x : undefined;
}

/** Bricks hit for each pixel flown. Under rules with heat, it allows for those that break on the way. */
function worthOfShot(field: Playfield, radius: number, start: Vec, aim: Vec): number {
  const struck = new Set<Brick>();
  const { damage = 0, burns = 0 } = field.pace?.heat.now ?? {};
  const isBroken = (brick: Brick): boolean => struck.has(brick) && brick.health <= damage;
  const world: Obstructions = {
    solids: field.solids,
    bricksWithin: (bounds) => field.bricksWithin(bounds).filter((brick) => !isBroken(brick)),
  };
  let [at, direction, flown] = [start, aim, 0];
  while (flown < MAX_TRACE && (direction.y > 0 || at.y > PADDLE_LANE_TOP)) {
    const hit = firstHit(at, radius, scale(direction, TRACE_STEP), world);
    const travel = hit ? Math.max(0, hit.contact.distance - SKIN) : TRACE_STEP;
    at = add(at, scale(direction, travel));
    flown += Math.max(travel, radius);
    if (!hit) continue;
    if (hit.target instanceof Brick && mustBreak(hit.target.variant)) struck.add(hit.target);
    if (struck.size <= burns && hit.target instanceof Brick && isBroken(hit.target)) continue;
    direction = steepen(reflect(direction, hit.contact.normal), hit.contact.normal);
  }
  return (field.pace ? damageOf([...struck], field) : struck.size) / (flown + RALLY_COST);
}

/** A rough count of what a chain of hits takes, with its blasts and splashes. */
function damageOf(chain: readonly Brick[], { pace, wall: { grid } }: Playfield): number {
  const chainGain = pace?.heat.now.splash?.chainGain;
  return chain.reduce((sum, { variant, placed }, index) => {
    const around = grid.around(placed).filter((cell) => mustBreak(grid.at(cell)?.variant ?? 'solid')).length;
    const splashed = chainGain === undefined ? 0 : 1 + chainGain * index;
    return sum + 1 + (variant === 'explosive' ? around : Math.min(around, splashed));
  }, 0);
}
