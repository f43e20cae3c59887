import { secondsToTicks as seconds } from '../../../../engine/sim/units.ts';
import type { PerkName } from '../../kinds.ts';
import { eraser, firecracker, goldStar } from '../../perks/artillery.ts';
import { boresOn, cracksNeighbours, drawsStars, hitsBack, throwsBack } from '../../perks/basics.ts';
import { reportFired } from '../../perks/blows.ts';
import * as dares from '../../perks/dares.ts';
import { comet, highlighter, paperclip, piggyBank } from '../../perks/earners.ts';
import { carbonPaper, stapler } from '../../perks/echoes.ts';
import { correctionFluid, paperPlane, pogo, secondWind, umbrella } from '../../perks/guards.ts';
import { compass, ruler, shockwave } from '../../perks/keepers.ts';
import { perkTable, type Perk } from '../../perks/kit.ts';
import { glitter, holePunch, scissors, sharpener } from '../../perks/loads.ts';
import { blotter, explosiveLanding, splitHeader } from '../../perks/perk-effects.ts';
import { fountainPen } from '../../perks/stains.ts';
import { PERKS_1 } from '../v1/perks.ts';
import { FUSIONS_2, STAIN_2 } from './fusions.ts';

const kept = (name: PerkName, deed: Partial<Perk> = {}): Perk[] =>
  PERKS_1.filter((perk) => perk.name === name).map((perk) => ({ ...perk, ...deed }));

export const PERKS_2 = perkTable({
  common: [
    ...kept('heavy-ball', cracksNeighbours({ damage: 1 })),
    ...kept('piercing-header', boresOn({ speed: 260, damage: 1 })),
    ...kept('big-head', drawsStars({ reach: 150 })),
    ...kept('quick-return', throwsBack({ speed: 750, damage: 1 })),
    ...kept('ball-magnet'),
    blotter({ depth: 3 }),
    {
      name: 'extra-ball',
      applied: (stats) => dares.addBalls(stats, 1),
      arenaBegan: (world) => reportFired(world, 'extra-ball', world.hopper),
    },
    explosiveLanding({ landingsPerBlast: 8 }),
    fountainPen(STAIN_2),
    stapler({ count: 4, restTicks: seconds(2), mostDamage: 1 }),
    paperclip({ reach: 150 }),
    highlighter({ restTicks: seconds(1), pay: 6 }),
    sharpener({ mostEdges: 3, damage: 2 }),
    firecracker({ chance: 0.2 }),
    glitter({ gap: 130, share: 0.5 }),
    pogo({ most: 6, gapTicks: seconds(0.3) }),
    shockwave({ speed: 900, reach: 130 }),
    comet({ reach: 220 }),
    umbrella(),
    dares.leakyPen({ balls: 2, inkPace: 1.3 }),
    dares.cramming({ startDepth: 160, nearDepth: 140, damageFactor: 3, starFactor: 2 }),
    dares.detention({ attackPace: 1.5, pay: 2 }),
  ],
  rare: [
    ...kept('springy-floor'),
    ...kept('chain-lightning'),
    ...kept('spare-heart', hitsBack({ count: 6, piece: { speed: 600, damage: 3 } })),
    splitHeader({ headersPerSplit: 3 }),
    scissors({ speed: 800, damage: 2 }),
    compass({ radius: 90, speed: 420, reach: 36 }),
    ruler({ width: 124, height: 30, speed: 420 }),
    carbonPaper({ mostDamage: 2 }),
    goldStar({ starsPerShot: 14, shot: { speed: 1000, damage: 2 } }),
    piggyBank({ share: 0.12, most: 150 }),
    paperPlane({ ebb: 60 }),
    dares.tightrope({ starFactor: 2, mendTicks: seconds(10) }),
    dares.neatWork({ gain: 3 }),
    dares.popQuiz({ ticks: seconds(12), starFactor: 2 }),
    dares.overtime({ pay: 2, inkPace: 1.5 }),
  ],
  epic: [
    eraser({ streak: 3, rubber: { speed: 700, damage: 6 } }),
    holePunch({ headersPerPunch: 3, speedFactor: 2.4 }),
    correctionFluid({ restTicks: seconds(1.5), pay: 2 }),
    secondWind(),
    dares.glassHeart({ least: 12 }),
    ...FUSIONS_2,
  ],
});
