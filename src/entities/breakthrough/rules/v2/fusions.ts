import { secondsToTicks as seconds } from '../../../../engine/sim/units.ts';
import { earthquake, fireworks, meteorShower } from '../../perks/artillery.ts';
import { jackpot } from '../../perks/earners.ts';
import { scrapbook } from '../../perks/echoes.ts';
import { solarSystem } from '../../perks/keepers.ts';
import type { Perk } from '../../perks/kit.ts';
import { confetti } from '../../perks/loads.ts';
import { thunderstorm, type StainNumbers } from '../../perks/stains.ts';

export const STAIN_2: StainNumbers = { biteTicks: seconds(0.7), bites: 3 };

/** Each `pay` is in bricks' worth of stars. */
export const FUSIONS_2: readonly Perk[] = [
  thunderstorm({ stain: STAIN_2, boltTicks: seconds(0.45), damage: 1, pay: 2.5 }),
  confetti({ perSmash: 14, perHeader: 2, mostBalls: 40, spread: 0.8, pay: 1 }),
  solarSystem({ radii: [115, 140, 165, 190], shot: { speed: 900, damage: 1 }, shotsPerHeader: 2, pay: 2.5 }),
  meteorShower({
    count: 4,
    meteor: { speed: 900, damage: 1 },
    slant: 0.35,
    gap: 70,
    restTicks: seconds(2),
    pay: 1.5,
  }),
  fireworks({ rocket: { speed: 800, damage: 1, blast: 50 }, pay: 1 }),
  earthquake({ damage: 1, restTicks: seconds(2), pay: 2 }),
  scrapbook({ perHit: 2, mostStapled: 8, pay: 1 }),
  jackpot({ count: 3, restTicks: seconds(0.5), interest: { share: 0.04, most: 40 } }),
];
