// A monster notices the hopper, winds up in plain sight, acts and rests. A deed says what the act is.
import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Act, Monster } from '../monster.ts';
import type { ClimbWorld } from '../world.ts';
import type { CourseBehaviour } from './course-behaviour.ts';

export interface Deed {
  readonly ticks: number;
  /** Where it means to strike, decided as the wind-up begins. The leader by default. Undefined puts the act off. */
  aim?(monster: Monster, world: ClimbWorld): Vec | undefined;
  /** In the act's first tick. */
  begin?(monster: Monster, world: ClimbWorld, course: ActCourse): void;
  /** In each tick of the act, after `begin`. */
  tick?(monster: Monster, world: ClimbWorld, course: ActCourse): void;
  /** In each tick of the rest that follows. */
  recover?(monster: Monster, world: ClimbWorld, course: ActCourse): void;
}

/** Where the monster was as its act began, and where it aimed. */
export interface ActCourse {
  readonly from: Vec;
  readonly target: Vec;
}

export interface ActTiming {
  /** It notices a hopper that is this near in height. Infinity, for a boss, acts from anywhere. */
  readonly range: number;
  readonly windUpTicks: number;
  /** The aim follows the hopper for this share of the wind-up. */
  readonly tracking?: number;
  /** At the lowest difficulty. It halves by the highest. */
  readonly restTicks: number;
}

interface ActState {
  ticks: number;
  course: ActCourse | null;
}

/** A monster's centre must be this far below the page's top, clear of the top bar, before it winds up. */
const IN_SIGHT = 80;

export const acts = (timing: ActTiming, deed: Deed): CourseBehaviour<Monster, ActState> => ({
  name: 'acts',
  createState: () => ({ ticks: 0, course: null }),
  tick(monster, world, state) {
    const turnTo = (act: Act): void => {
      monster.act = act;
      monster.actShare = state.ticks = 0;
    };
    const isDoneAfter = (ticks: number): boolean =>
      (monster.actShare = clamp(++state.ticks / ticks, 0, 1)) === 1;
    const aim = (): Vec | undefined => (deed.aim ? deed.aim(monster, world) : placeOf(world.leader));
    const { variant } = monster;

    if (monster.act === 'idle') {
      monster.target = (notices(monster, world, timing.range) && aim()) || null;
      if (!monster.target) return;
      turnTo('winding');
      world.report(monster, { type: 'monster-wound-up', variant });
    } else if (monster.act === 'winding' && monster.target) {
      if (monster.actShare < (timing.tracking ?? 0)) monster.target = aim() ?? monster.target;
      if (!isDoneAfter(timing.windUpTicks)) return;
      turnTo('acting');
      state.course = { from: placeOf(monster), target: monster.target };
      if (monster.isSolid) monster.harmless = false;
      world.report(monster, { type: 'monster-acted', variant });
      deed.begin?.(monster, world, state.course);
    } else if (monster.act === 'acting' && state.course) {
      const isDone = isDoneAfter(deed.ticks);
      deed.tick?.(monster, world, state.course);
      if (isDone) turnTo('resting');
    } else if (state.course) {
      const isDone = isDoneAfter(timing.restTicks * lerp(1, 0.5, world.difficulty));
      deed.recover?.(monster, world, state.course);
      monster.target = null;
      if (isDone) turnTo('idle');
    }
  },
});

const placeOf = ({ x, y }: Vec): Vec => ({ x, y });

function notices({ y }: Monster, { leader, cameraY }: ClimbWorld, range: number): boolean {
  if (leader.flying) return false;
  const isInSight = y > cameraY && y < cameraY + PAGE_HEIGHT - IN_SIGHT;
  return range === Infinity || (isInSight && Math.abs(leader.y - y) <= range);
}
