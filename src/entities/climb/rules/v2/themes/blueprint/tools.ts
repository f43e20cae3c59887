// The monsters of the blueprint.
import { secondsToTicks } from '../../../../../../engine/sim/units.ts';
import { add, normalise, scale, type Vec } from '../../../../../../engine/sim/vec.ts';
import type { Attack } from '../../../../attack.ts';
import { acts } from '../../../../behaviours/acts.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import type { Monster } from '../../../../monster.ts';
import type { AttackRules, MonsterRules } from '../../../climb-rules.ts';
import type { ClimbWorld } from '../../../../world.ts';

const CIRCLE_RADIUS = 190;
const CIRCLE_TICKS = secondsToTicks(1.3);
export const BLADE_LENGTH = 200;
const BLADE_TICKS = secondsToTicks(0.35);

/** The monster that is wielding `attack`, unless it has been killed. */
export const wielderOf = ({ id }: Attack, { monsters }: Pick<ClimbWorld, 'monsters'>): Monster | undefined =>
  monsters.find((monster) => !monster.gone && monster.behaviours.stateOf(holds)?.id === id);

/** Remembers the attack that a monster has in hand, which goes when the monster does. */
const holds: CourseBehaviour<Monster, { id: number | null }> = {
  name: 'holds',
  createState: () => ({ id: null }),
  killed(_, __, { attacks }, { id }) {
    for (const attack of attacks) attack.gone ||= attack.id === id;
  },
};

function wield(monster: Monster, attack: Attack): void {
  const hand = monster.behaviours.stateOf(holds);
  if (hand) hand.id = attack.id;
}

/** Clockwise from straight above `centre`, as `share` goes from 0 to 1. It is a diamond, pushed out to a circle. */
export function circleAt(centre: Vec, share: number): Vec {
  const zigzag = (phase: number): number => Math.abs(((4 * phase) % 4) - 2) - 1;
  return add(centre, scale(normalise({ x: zigzag(share + 0.75), y: zigzag(share) }), CIRCLE_RADIUS));
}

const LEAD: AttackRules = {
  variant: 'lead',
  theme: 'blueprint',
  enemy: 'compass',
  width: 34,
  height: 34,
  warningTicks: 0,
  ticks: CIRCLE_TICKS,
};

/** It swings its lead once around itself. Inside the circle is as safe as outside. */
export const COMPASS: MonsterRules = {
  variant: 'compass',
  width: 84,
  height: 110,
  fromHeight: 0,
  hits: 3,
  inset: 18,
  behaviours: [
    holds,
    acts(
      { range: 480, windUpTicks: secondsToTicks(0.8), restTicks: secondsToTicks(2) },
      {
        ticks: CIRCLE_TICKS,
        begin: (compass, world) => wield(compass, world.attack(LEAD, circleAt(compass, 0))),
        tick(compass, world) {
          const lead = world.attacks.find((attack) => wielderOf(attack, world) === compass);
          const next = circleAt(compass, compass.actShare);
          if (lead) lead.velocity = { x: next.x - lead.x, y: next.y - lead.y };
        },
      },
    ),
  ],
};

const TAPE_SIZE = { width: 100, height: 86 };
/** How far below its centre the blade comes out. */
const BLADE_DROP = 28;

const BLADE: AttackRules = {
  variant: 'blade',
  theme: 'blueprint',
  enemy: 'tape',
  width: BLADE_LENGTH,
  height: 14,
  warningTicks: 0,
  ticks: BLADE_TICKS,
};

/** It shoots its blade out level, on the hopper's side. Its target is the blade's centre. */
export const TAPE: MonsterRules = {
  variant: 'tape',
  ...TAPE_SIZE,
  fromHeight: 0,
  hits: 1,
  inset: 18,
  isArmoured: true,
  behaviours: [
    holds,
    acts(
      { range: 420, windUpTicks: secondsToTicks(1), restTicks: secondsToTicks(3.2) },
      {
        ticks: BLADE_TICKS,
        aim: ({ x, y }, { leader }) => ({
          x: x + ((leader.x < x ? -1 : 1) * (TAPE_SIZE.width + BLADE_LENGTH)) / 2,
          y: y - BLADE_DROP,
        }),
        begin: (tape, world, { target }) => wield(tape, world.attack(BLADE, target)),
      },
    ),
  ],
};
