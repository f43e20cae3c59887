// The Daily's variants of Arcade's rules.
import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { Random } from '../../../../engine/sim/random.ts';
import type { ClimbTwist } from '../../../daily/twists.ts';
import type { ChapterName } from '../../kinds.ts';
import type { ClimbRules } from '../climb-rules.ts';
import type { TourRules } from '../theme.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0d02;
const WORLDS = 3;
/** How much likelier a shield is where there is only one heart. */
const SHIELD_FACTOR = 4;

/** The world whose rule holds all the way. It is not visited, since there the twist would be nothing new. */
const GUESTS: Readonly<Partial<Record<ClimbTwist, ChapterName>>> = { 'lights-out': 'night', gale: 'sky' };

function shortTour(tour: TourRules, twist: ClimbTwist, seed: number): TourRules {
  const guest = tour.themes.find(({ name }) => name === GUESTS[twist]);
  const hosts = new Random(seed ^ STREAM).shuffled(tour.themes.filter((theme) => theme !== guest));
  const [first = tour.themes[0], ...others] = hosts.slice(0, WORLDS);
  return { ...tour, themes: [first, ...others], guest };
}

const withOneHeart = ({ hopper, items }: ClimbRules): Partial<ClimbRules> => ({
  hopper: { ...hopper, hearts: 1 },
  items: items
    .filter(({ variant }) => variant !== 'heart')
    .map((item) =>
      item.variant === 'shield' ? { ...item, fromHeight: 0, weight: item.weight * SHIELD_FACTOR } : item,
    ),
});

/** Three of the worlds, in an order drawn from the seed. The line is at the top of the last one's finale. */
export function twisted(rules: ClimbRules, twist: ClimbTwist, seed: number): ClimbRules {
  const { tour } = rules;
  if (!tour) throw new RangeError('These rules have no twists.');
  return deepFreeze({
    ...rules,
    ...(twist === 'one-heart' && withOneHeart(rules)),
    tour: shortTour(tour, twist, seed),
    finish: {
      height: WORLDS * tour.chapterHeight,
      points: { star: 100, heart: 2000, second: 100, seconds: 240 },
    },
  });
}
