// Ink that eats bricks, and the storm that it draws.
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Brick } from '../../balls/index.ts';
import type { BreakthroughWorld } from '../world.ts';
import { breakableBricks, nearestFirst, reportFired, strike } from './blows.ts';
import { payOut } from './fusion-pay.ts';
import type { Perk } from './kit.ts';
import { load, unload } from './loads.ts';

export interface StainNumbers {
  readonly biteTicks: number;
  /** Each takes one hit from its brick. */
  readonly bites: number;
}

function cleanBrickNear(world: BreakthroughWorld, at: Vec): Brick | undefined {
  const { stains } = world.kit.props;
  const clean = breakableBricks(world).filter((brick) => !stains.some((stain) => stain.brick === brick));
  return nearestFirst(clean, at)[0];
}

function stainNear(world: BreakthroughWorld, at: Vec, { biteTicks, bites }: StainNumbers): void {
  const brick = cleanBrickNear(world, at);
  if (brick) world.kit.props.stains.push({ brick, ticksLeft: biteTicks, bitesLeft: bites });
}

/** A stain that outlasts its brick moves to the nearest clean one. */
export const fountainPen = (numbers: StainNumbers): Perk => ({
  name: 'fountain-pen',
  maxCopies: 1,
  headed: ({ field }, ball) => ball.effects.apply(load('fountain-pen'), field),
  brickDamaged(world, brick, { ball }) {
    if (!unload(world, ball, 'fountain-pen')) return;
    stainNear(world, brick, numbers);
    reportFired(world, 'fountain-pen', brick);
  },
  tick(_stats, world) {
    const { props } = world.kit;
    for (const stain of props.stains) {
      if (--stain.ticksLeft <= 0) {
        stain.ticksLeft = numbers.biteTicks;
        stain.bitesLeft--;
        strike(world, 'fountain-pen', stain.brick, 1);
      }
      if (stain.brick.gone) stain.brick = cleanBrickNear(world, stain.brick) ?? stain.brick;
    }
    props.stains = props.stains.filter(({ brick, bitesLeft }) => bitesLeft > 0 && !brick.gone);
  },
});

interface StormNumbers {
  readonly stain: StainNumbers;
  readonly boltTicks: number;
  readonly damage: number;
  /** Of a brick's stars, for each bolt. */
  readonly pay: number;
}

/** Every hit by a ball stains, and bolts strike the stains. Its `amount` is the ticks until the next bolt. */
export const thunderstorm = ({ stain, boltTicks, damage, pay }: StormNumbers): Perk => ({
  name: 'thunderstorm',
  parents: ['fountain-pen', 'chain-lightning'],
  ballHit: (world, ball) => stainNear(world, ball, stain),
  tick(_stats, world, own) {
    if (--own.amount > 0) return;
    const brick = world.random.pick(world.kit.props.stains)?.brick;
    if (!brick || brick.gone) return;
    own.amount = boltTicks;
    world.emit({ type: 'lightning', id: brick.id, x: brick.x, y: brick.y });
    reportFired(world, 'thunderstorm', brick);
    payOut(world, 'thunderstorm', brick, pay);
    strike(world, 'thunderstorm', brick, damage);
  },
});
