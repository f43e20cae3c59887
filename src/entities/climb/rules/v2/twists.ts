// The variants of Arcade's rules that have a finish line: the Daily's twists, and a live race.
import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { Random } from '../../../../engine/sim/random.ts';
import type { Gold } from '../../../daily/medals.ts';
import type { ClimbTwist } from '../../../daily/twists.ts';
import { viewCourse } from '../../course/course.ts';
import type { ChapterName } from '../../kinds.ts';
import type { ClimbRules, FinishRules } from '../climb-rules.ts';
import type { Theme, TourRules } from '../theme.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0d02;
const WORLDS = { daily: 3, race: 2 };
const POINTS = { star: 100, heart: 2000, second: 100, seconds: 240 };
/** Bots that ignore stars meet about 0.3 of them, and bots that go for them take about 0.5. */
const GOLD_SHARE = 0.4;
const GOLD_STEP = 5;
/** The heights below which the first world has only plain platforms, and nothing that hurts. */
const CALM = { platforms: 1000, dangers: 3000 };
/** How much likelier a shield is where there is only one heart. */
const SHIELD_FACTOR = 4;

/** The world whose rule holds all the way. It is not visited, since there the twist would be nothing new. */
const GUESTS: Readonly<Partial<Record<ClimbTwist, ChapterName>>> = { 'lights-out': 'night', gale: 'sky' };

const raised = <Row extends { readonly fromHeight: number }>(rows: readonly Row[], least: number): Row[] =>
  rows.map((row) => ({ ...row, fromHeight: Math.max(row.fromHeight, least) }));

/** Most worlds are made to be met in mid-run, and would put a monster beside the first platform. */
const withCalmStart = (theme: Theme): Theme => ({
  ...theme,
  specialPlatforms: raised(theme.specialPlatforms, CALM.platforms),
  rule: { ...theme.rule, platforms: raised(theme.rule.platforms, CALM.platforms) },
  patterns: raised(theme.patterns, CALM.dangers),
  monsters: raised(theme.monsters, CALM.dangers),
});

function shortTour(tour: TourRules, seed: number, worlds: number, guestName?: ChapterName): TourRules {
  const guest = tour.themes.find(({ name }) => name === guestName);
  const hosts = new Random(seed ^ STREAM).shuffled(tour.themes.filter((theme) => theme !== guest));
  const [first = tour.themes[0], ...others] = hosts.slice(0, worlds);
  return { ...tour, themes: [withCalmStart(first), ...others], guest };
}

const withOneHeart = ({ hopper, items }: ClimbRules): Partial<ClimbRules> => ({
  hopper: { ...hopper, hearts: 1 },
  items: items
    .filter(({ variant }) => variant !== 'heart')
    .map((item) =>
      item.variant === 'shield' ? { ...item, fromHeight: 0, weight: item.weight * SHIELD_FACTOR } : item,
    ),
});

/** A share of the stars that lie on this course, and what its finales pay if half are passed unhurt. */
function goldOf(rules: ClimbRules, seed: number, height: number, worlds: number): Gold {
  const laid = viewCourse(rules, seed, height).filter(({ kind }) => kind === 'star').length;
  const { stars = 0, unhurtStars = 0 } = rules.tour?.finale ?? {};
  const count = GOLD_SHARE * laid + (worlds * (stars + unhurtStars)) / 2;
  return { of: 'starsCaught', least: GOLD_STEP * Math.floor(count / GOLD_STEP) };
}

type ShortRules = ClimbRules & { finish: FinishRules };

/** Some of the worlds, in an order drawn from the seed. The line is at the top of the last one's finale. */
function shortened(rules: ClimbRules, seed: number, worlds: number, guest?: ChapterName): ShortRules {
  if (!rules.tour) throw new RangeError('These rules have no finish line.');
  const short = { ...rules, tour: shortTour(rules.tour, seed, worlds, guest) };
  const height = worlds * short.tour.chapterHeight;
  return deepFreeze({
    ...short,
    finish: { height, gold: goldOf(short, seed, height, worlds), points: POINTS },
  });
}

export function twisted(rules: ClimbRules, twist: ClimbTwist, seed: number): ShortRules {
  const varied = { ...rules, ...(twist === 'one-heart' && withOneHeart(rules)) };
  return shortened(varied, seed, WORLDS.daily, GUESTS[twist]);
}

export const raced = (rules: ClimbRules, seed: number): ShortRules => shortened(rules, seed, WORLDS.race);
