// Perks that bring in stars.
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import { breakableBricks, reportFired } from './blows.ts';
import { payFactorOf } from './fusion-pay.ts';
import type { Perk } from './kit.ts';

/** Returns whether any star was within `reach` of the hopper. */
function drawIn(world: BreakthroughWorld, name: PerkName, reach: number): boolean {
  const first = world.starField.gatherNear(world.hopper, reach);
  if (first) reportFired(world, name, first);
  return first !== undefined;
}

export const paperclip = ({ reach }: { reach: number }): Perk => ({
  name: 'paperclip',
  maxCopies: 1,
  tick: (_stats, world) => drawIn(world, 'paperclip', reach),
});

/** A dive that sweeps in a star is no miss. */
export const comet = ({ reach }: { reach: number }): Perk => ({
  name: 'comet',
  maxCopies: 1,
  dived: (world, own) => (own.amount = Number(drawIn(world, 'comet', reach))),
  diveLanded(world, own) {
    if (drawIn(world, 'comet', reach) || own.amount > 0) world.dive.excuse();
  },
});

/** Keeps up to `count` bricks marked. Its `amount` is the ticks until it can mark another. */
const marking = (name: PerkName, count: number, restTicks: number): Perk => ({
  name,
  maxCopies: 1,
  tick(_stats, world, own) {
    const { props } = world.kit;
    props.highlighted = props.highlighted.filter(({ gone }) => !gone);
    if (props.highlighted.length >= count || --own.amount > 0) return;
    own.amount = restTicks;
    const brick = world.random.pick(breakableBricks(world).filter((one) => !props.highlighted.includes(one)));
    if (brick) props.highlighted.push(brick);
  },
});

/** A marked brick spills `pay` times its stars more. */
export const highlighter = ({ restTicks, pay }: { restTicks: number; pay: number }): Perk => ({
  ...marking('highlighter', 1, restTicks),
  brickBroke(world, brick) {
    if (!world.kit.props.highlighted.includes(brick)) return;
    world.starField.spillFrom(brick, pay);
    reportFired(world, 'highlighter', brick);
  },
});

interface Interest {
  /** Of the purse. */
  readonly share: number;
  /** Times the wall's number. Without a limit, endless play would compound past any number. */
  readonly most: number;
}

const interestOn = ({ arena, starField }: BreakthroughWorld, { share, most }: Interest): number =>
  Math.ceil(Math.min(starField.purse * share, most * arena.number));

export const piggyBank = (interest: Interest): Perk => ({
  name: 'piggy-bank',
  maxCopies: 2,
  arenaCleared(world) {
    world.starField.award(interestOn(world, interest), world.hopper);
    reportFired(world, 'piggy-bank', world.hopper);
  },
});

export const jackpot = ({
  count,
  restTicks,
  interest,
}: {
  count: number;
  restTicks: number;
  interest: Interest;
}): Perk => ({
  ...marking('jackpot', count, restTicks),
  parents: ['highlighter', 'piggy-bank'],
  brickBroke(world, brick) {
    if (!world.kit.props.highlighted.includes(brick)) return;
    world.starField.spill(brick, interestOn(world, interest) * payFactorOf(world, 'jackpot'));
    reportFired(world, 'jackpot', brick);
  },
});
