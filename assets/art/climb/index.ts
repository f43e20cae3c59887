import type { Art } from '../../../src/engine/render/drawing.ts';
import { TRACK_ART } from '../daily/track.ts';
import { allCoarse } from '../detail.ts';
import { PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { oval } from '../shapes.ts';
import { DOODLE_ART } from './doodles.ts';
import { HAZARD_ART } from './hazards.ts';
import { hopperArt, INK_DROP, prefixedHopperArt } from './hopper.ts';
import { ITEM_ART } from './items.ts';
import { blot } from './monsters/blot.ts';
import { moth } from './monsters/moth.ts';
import { scribble } from './monsters/scribble.ts';
import { snapper } from './monsters/snapper.ts';
import { RIVAL } from './outfits.ts';
import { PICKUP_ART } from './pickups.ts';
import { PLATFORM_ART } from './platforms.ts';
import { SIGN_ART } from './signs.ts';
import { STAKE_ART } from './stakes.ts';

const bullet = drawing(24, 24, (pen) => {
  pen.shape(oval(0, 0, 9), PALETTE.ink, { line: 2 });
  pen.line('M6.2 0.5 Q5.5 5.5 0.5 6.2', { line: 1.9, ink: PALETTE.hopper });
  pen.fill(oval(-3, -3.2, 2.7), PALETTE.white);
});

export const duelistsArt = (second = RIVAL) => ({
  ...prefixedHopperArt('blue ', INK_DROP),
  ...prefixedHopperArt('orange ', second),
});

/** Each drawing is centred on its entity's collision box. */
export const CLIMB_ART = {
  ...hopperArt(INK_DROP),
  // Outside Duel, only a ghost is drawn from these.
  ...allCoarse(duelistsArt()),
  ...PLATFORM_ART,
  ...ITEM_ART,
  ...PICKUP_ART,
  ...HAZARD_ART,
  ...SIGN_ART,
  'scribble-0': scribble('rest'),
  'scribble-1': scribble('wiggle'),
  'scribble-dead': scribble('dead'),
  'blot-0': blot('rest'),
  'blot-1': blot('wiggle'),
  'blot-dead': blot('dead'),
  'snapper-0': snapper('rest'),
  'snapper-1': snapper('wiggle'),
  'snapper-dead': snapper('dead'),
  'moth-0': moth('rest'),
  'moth-1': moth('wiggle'),
  'moth-dead': moth('dead'),
  bullet,
  ...allCoarse(DOODLE_ART),
  ...STAKE_ART,
  ...TRACK_ART,
} satisfies Art;
