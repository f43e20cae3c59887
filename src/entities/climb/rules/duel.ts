import { deepFreeze } from '../../../engine/sim/clone.ts';
import { ARCADE } from './arcade.ts';
import type { ClimbRules } from './climb-rules.ts';
import type { Tier } from './pattern.ts';

const { patterns } = ARCADE.course;

const isBare = ({ platforms = [], monster, hazard }: Tier): boolean =>
  !monster && !hazard && platforms.every(([kind, , rider]) => kind !== 'thorn' && !rider);

/** Arcade's platforms and nothing that hurts, so that only a fall decides. */
export const DUEL = deepFreeze<ClimbRules>({
  ...ARCADE,
  mode: 'duel',
  version: 1,
  players: 2,
  // Higher, so that a player who is one jump behind is still on the page.
  cameraLine: 660,
  bullet: null,
  specialPlatforms: ARCADE.specialPlatforms.filter(({ hurts }) => !hurts),
  items: [],
  monsters: [],
  hazards: [],
  course: {
    ...ARCADE.course,
    ...(patterns && {
      patterns: { ...patterns, deck: patterns.deck.filter(({ tiers }) => tiers.every(isBare)) },
    }),
  },
});
