// What a threat does once it is launched, besides flying straight. Speeds are in pixels a second.
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { turnAtSides, type Brick } from '../../balls/index.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { Attack, Threat } from './threat.ts';

type Deed = Pick<Attack, 'launched' | 'steer' | 'acts' | 'ended' | 'gravity'>;

/** Gains `gravity` in speed each second. */
export const falls = (gravity: number): Deed => ({
  gravity: perTick(perTick(gravity)),
  steer(threat) {
    threat.velocity = { x: threat.velocity.x, y: threat.velocity.y - perTick(perTick(gravity)) };
  },
});

/** Comes down to `height` above the floor, and then flies to and fro, at first toward the page's middle. */
export const prowls = (height: number, speed: number): Deed => ({
  steer(threat, floorY) {
    if (threat.velocity.y < 0 && threat.y <= floorY + height)
      threat.velocity = { x: perTick(threat.x < PAGE_WIDTH / 2 ? speed : -speed), y: 0 };
    turnAtSides(threat);
  },
});

/** Bursts the platform that it is on, for `ticks`. */
export const cuts = (ticks: number): Deed => ({
  launched({ x }, world) {
    const platform = world.floor.find((one) => one.x === x);
    if (platform) world.burst(platform, ticks);
  },
});

/** The ink jumps by `height`, but no nearer to the floor than `margin`. */
export const floods = (height: number, margin: number): Deed => ({
  launched(_threat, { arena, ink }) {
    ink.y = Math.max(ink.y, Math.min(ink.y + height, arena.floorY - margin));
  },
});

const bricksUnder = ({ x, y, width, height, source }: Threat, { arena }: BreakthroughWorld): Brick[] =>
  arena.barrier.bricks.filter(
    (brick) => brick !== source && 2 * Math.abs(brick.x - x) < width && 2 * Math.abs(brick.y - y) < height,
  );

/** Nothing harms the bricks around its source, for as long as that stands. */
export const shields: Deed = {
  acts(threat, world) {
    if (threat.source.gone) threat.ticks += threat.attack.lifeTicks;
    else for (const brick of bricksUnder(threat, world)) brick.mostDamage = 0;
  },
  ended(threat, world) {
    for (const brick of bricksUnder(threat, world)) brick.mostDamage = Infinity;
  },
};

/** Nothing harms the guardian while the threat lasts. */
export const hides: Deed = {
  acts({ source }) {
    source.mostDamage = 0;
  },
  ended({ source }, { rules }) {
    source.mostDamage = rules.guardian.mostDamage;
  },
};
