// Perks that save the hopper, or make up for what it has lost.
import type { Running } from '../../../engine/sim/effects.ts';
import type { Threat } from '../attacks/threat.ts';
import type { BreakthroughWorld } from '../world.ts';
import { nearestFirst, reportFired } from './blows.ts';
import type { Perk } from './kit.ts';

const harmfulThreats = ({ threats }: BreakthroughWorld): Threat[] =>
  threats.all.filter(({ attack, gone, isLaunched }) => isLaunched && !gone && !attack.isHarmless);

/** Its `amount` is 1 until it is used, and again after each wall. */
const ONCE_A_WALL = {
  maxCopies: 1,
  amount: 1,
  arenaCleared: (_world: BreakthroughWorld, own: Running) => (own.amount = 1),
};

/** The ink still throws the hopper, and then sinks by `ebb` more than usual. */
export const paperPlane = ({ ebb }: { ebb: number }): Perk => ({
  name: 'paper-plane',
  ...ONCE_A_WALL,
  spares(world, cause, own) {
    if (cause !== 'ink' || own.amount === 0) return false;
    own.amount = 0;
    world.ink.ebb(ebb);
    reportFired(world, 'paper-plane', world.hopper);
    return true;
  },
});

/** It pops all that is in the air, since the rest of an attack would otherwise hit in the next tick. */
export const umbrella = (): Perk => ({
  name: 'umbrella',
  ...ONCE_A_WALL,
  spares(world, cause, own) {
    if (cause === 'ink' || own.amount === 0) return false;
    own.amount = 0;
    for (const threat of harmfulThreats(world)) world.threats.pop(threat, 'perk');
    reportFired(world, 'umbrella', world.hopper);
    return true;
  },
});

/** Its `amount` is the ticks until it works again. */
export const correctionFluid = ({ restTicks, pay }: { restTicks: number; pay: number }): Perk => ({
  name: 'correction-fluid',
  maxCopies: 1,
  tick: (_stats, _world, own) => own.amount--,
  headed(world, ball, own) {
    const [threat] = nearestFirst(harmfulThreats(world), ball);
    if (!threat || own.amount > 0) return;
    own.amount = restTicks;
    world.threats.pop(threat, 'perk');
    world.starField.spillFrom(threat, pay);
    reportFired(world, 'correction-fluid', threat, ball);
  },
});

/** Its `amount` is what the last lost ball took from the multiplier. */
export const secondWind = (): Perk => ({
  name: 'second-wind',
  maxCopies: 1,
  missCost: (_world, cost, own) => (own.amount = cost || own.amount),
  heartLost: (_world, own) => (own.amount = 0),
  smashed(world, ball, own) {
    if (own.amount === 0) return;
    world.combo.add(own.amount);
    world.field.serveNow();
    own.amount = 0;
    reportFired(world, 'second-wind', ball);
  },
});

/** Its `amount` is the spare balls banked, which the next arena serves `gapTicks` apart. */
export function pogo({ most, gapTicks }: { most: number; gapTicks: number }): Perk {
  function bank(world: BreakthroughWorld, own: Running): void {
    if (own.amount >= most) return;
    own.amount++;
    reportFired(world, 'pogo', world.hopper);
  }
  return {
    name: 'pogo',
    maxCopies: 1,
    stomped: bank,
    smashed: (world, _ball, own) => bank(world, own),
    arenaBegan({ field }, own) {
      for (; own.amount > 0; own.amount--) field.waiting.push(own.amount * gapTicks);
    },
  };
}
