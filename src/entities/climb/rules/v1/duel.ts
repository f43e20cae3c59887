import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { ARCADE_1 } from './arcade.ts';
import type { ClimbRules } from '../climb-rules.ts';
import type { Tier } from '../pattern.ts';

const { patterns } = ARCADE_1.course;

const isBare = ({ platforms = [], monster, hazard }: Tier): boolean =>
  !monster && !hazard && platforms.every(([kind, , rider]) => kind !== 'thorn' && !rider);

/** Arcade's platforms and nothing that hurts, so that only a fall decides. */
export const DUEL_1 = deepFreeze<ClimbRules>({
  ...ARCADE_1,
  mode: 'duel',
  version: 1,
  players: 2,
  startSpacing: 72,
  // Higher, so that a player who is one jump behind is still on the page.
  cameraLine: 660,
  bullet: null,
  specialPlatforms: ARCADE_1.specialPlatforms.filter(({ hurts }) => !hurts),
  items: [],
  monsters: [],
  hazards: [],
  course: {
    ...ARCADE_1.course,
    ...(patterns && {
      patterns: { ...patterns, deck: patterns.deck.filter(({ tiers }) => tiers.every(isBare)) },
    }),
  },
});
