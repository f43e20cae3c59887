// Perks that repeat a blow on other bricks.
import type { Brick } from '../../balls/index.ts';
import type { BreakthroughWorld } from '../world.ts';
import { anyBrick, mirrorOf, reportFired, strike, type PerkBlow } from './blows.ts';
import { payOut } from './fusion-pay.ts';
import type { Perk } from './kit.ts';

/** An echo is not echoed, or one hit would go to and fro until the wall was gone. */
const isEcho = ({ perk }: PerkBlow): boolean => perk === 'stapler' || perk === 'carbon-paper';

function staple({ kit: { props } }: BreakthroughWorld, brick: Brick | undefined): void {
  if (brick && !brick.gone && !props.stapled.includes(brick)) props.stapled.push(brick);
}

export const carbonPaper = ({ mostDamage }: { mostDamage: number }): Perk => ({
  name: 'carbon-paper',
  maxCopies: 1,
  brickDamaged(world, brick, blow) {
    const twin = isEcho(blow) ? undefined : mirrorOf(world, brick);
    if (!twin) return;
    reportFired(world, 'carbon-paper', twin, brick);
    strike(world, 'carbon-paper', twin, Math.min(blow.damage, mostDamage));
  },
});

/** Staples the weakest brick to a few others. Its `amount` is the ticks until it staples a new set. */
export const stapler = ({
  count,
  restTicks,
  mostDamage,
}: {
  count: number;
  restTicks: number;
  mostDamage: number;
}): Perk => ({
  name: 'stapler',
  maxCopies: 1,
  arenaBegan: (_world, own) => (own.amount = 0),
  tick(_stats, world, own) {
    const { props } = world.kit;
    const { weakest } = world.arena.barrier;
    props.stapled = props.stapled.filter(({ gone }) => !gone);
    if (props.stapled.length > 1 || --own.amount > 0 || !weakest) return;
    own.amount = restTicks;
    staple(world, weakest);
    for (let more = 1; more < count; more++) staple(world, anyBrick(world));
    reportFired(world, 'stapler', weakest);
  },
  brickDamaged(world, brick, blow) {
    const { stapled } = world.kit.props;
    if (isEcho(blow) || !stapled.includes(brick)) return;
    for (const other of stapled.filter((one) => one !== brick && !one.gone)) {
      reportFired(world, 'stapler', other, brick);
      strike(world, 'stapler', other, Math.min(blow.damage, mostDamage));
    }
  },
});

/** `pay` is the share of a brick's stars that each echo spills. */
export const scrapbook = ({
  perHit,
  mostStapled,
  pay,
}: {
  perHit: number;
  mostStapled: number;
  pay: number;
}): Perk => ({
  name: 'scrapbook',
  parents: ['stapler', 'carbon-paper'],
  brickDamaged(world, brick, blow) {
    if (isEcho(blow)) payOut(world, 'scrapbook', brick, pay);
    if (!blow.ball || world.kit.props.stapled.length >= mostStapled) return;
    staple(world, brick);
    for (let more = 0; more < perHit; more++) staple(world, anyBrick(world));
    reportFired(world, 'scrapbook', brick);
  },
});
