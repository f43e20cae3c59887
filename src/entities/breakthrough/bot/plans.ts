import type { PerkName } from '../kinds.ts';

/** They multiply whatever a build spills, or catch it. */
const STAR_PERKS: readonly PerkName[] = [
  'pop-quiz',
  'tightrope',
  'neat-work',
  'overtime',
  'paperclip',
  'glass-heart',
];

const plan = (core: readonly PerkName[], helpers: readonly PerkName[]): PerkName[] => [
  ...core,
  ...STAR_PERKS,
  ...helpers,
];

/** Builds for a bot to aim at: a fusion and its parents, and then what feeds them. The most wanted comes first. */
export const PLANS: Readonly<Record<string, readonly PerkName[]>> = {
  storm: plan(['thunderstorm', 'fountain-pen', 'chain-lightning'], ['ruler', 'glitter', 'highlighter']),
  party: plan(['confetti', 'scissors', 'split-header'], ['glitter', 'big-head', 'highlighter']),
  orrery: plan(['solar-system', 'compass', 'extra-ball'], ['glitter', 'big-head', 'ball-magnet']),
  stargazer: plan(['meteor-shower', 'gold-star', 'comet'], ['highlighter', 'second-wind', 'glitter']),
  bonfire: plan(['fireworks', 'firecracker', 'glitter'], ['big-head', 'ball-magnet', 'blotter']),
  wrecker: plan(['earthquake', 'shockwave', 'explosive-landing'], ['comet', 'umbrella', 'highlighter']),
  collage: plan(['scrapbook', 'stapler', 'carbon-paper'], ['highlighter', 'springy-floor', 'glitter']),
  banker: plan(['jackpot', 'highlighter', 'piggy-bank'], ['detention', 'blotter', 'glitter']),
};
