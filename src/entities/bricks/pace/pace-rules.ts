// The rules that keep a level moving: heat, stars, gifts and the finale. Pixels, and pixels a second.
import type { DropKind } from '../../balls/kinds.ts';
import type { SpillRules } from '../../balls/rules/ball-rules.ts';
import type { FieldEffect } from '../field.ts';

/** The hits that a ball's blow deals to the bricks around the one that it met, nearest first. */
export interface SplashRules {
  /** In all: this share of the hits that the level began with, so that it counts in a level of any size. */
  readonly share: number;
  readonly leastHits: number;
  /** Each further hit since the paddle adds this share of that, up to `mostChain` hits. So a good shot counts twice. */
  readonly chainGain: number;
  readonly mostChain: number;
  /** To one brick. */
  readonly damage: number;
}

export interface HeatStep {
  /** The heat at which it begins. */
  readonly from: number;
  /** Of a ball's own blow. */
  readonly damage: number;
  /** For this many hits after each return, a ball flies on through what it breaks. Nothing grows from its blows. */
  readonly burns?: number;
  readonly breaksWalls?: boolean;
  readonly splash?: SplashRules;
  /** What a broken brick spills. One that is only weakened spills one. */
  readonly stars: number;
}

export interface HeatRules {
  /** Coolest first. The first begins at 0. */
  readonly steps: readonly [HeatStep, ...HeatStep[]];
  readonly most: number;
  /** For a return, and on top of it for a bump, and for a ball that has made `longChain` hits since the last. */
  readonly gains: Readonly<Record<'plain' | 'bump' | 'chain', number>>;
  readonly longChain: number;
  /** A return so soon after the last one that counted adds no `plain`, so that a swarm of balls does not skip the steps. */
  readonly restTicks: number;
  /** For each ball lost. The last ball takes all the heat with it. */
  readonly loss: number;
}

export interface GiftRules {
  /** The flight before the first gift, and after each good drop, the level's own too. */
  readonly firstTicks: number;
  readonly gapTicks: number;
  /** A gift is an extra ball while fewer than this are in play or falling. */
  readonly wantedBalls: number;
  readonly kinds: readonly DropKind[];
  /** How fast an extra ball's drop drifts sideways to the paddle. */
  readonly drift: number;
}

export interface FinaleRules {
  /** It begins when this share of the bricks is left. */
  readonly share: number;
  /** Keeps the balls in play, so that the paddle is free to aim. */
  readonly floor: FieldEffect;
  /** Before the first rocket. */
  readonly fuseTicks: number;
  /** How far the beam reaches to each side at first. It takes in the whole page after `openTicks`. */
  readonly reach: number;
  readonly openTicks: number;
  /** A beam that always has a brick in it fires at all of them in this time, or with `reloadTicks` if that is quicker. */
  readonly volleyTicks: number;
  readonly reloadTicks: number;
  readonly rocket: { readonly size: number; readonly speed: number };
  /** From the last brick to the level's end. In the last `gatherTicks` of it, every star flies to the paddle. */
  readonly curtainTicks: number;
  readonly gatherTicks: number;
  /** What the last brick spills, and how hard it throws them. */
  readonly lastStars: number;
  readonly lastBurstSpeed: number;
}

export interface PaceRules {
  readonly heat: HeatRules;
  /** `reach` is how near to the paddle a star must come to fly into it. */
  readonly stars: SpillRules & { readonly reach: number };
  readonly gifts: GiftRules;
  readonly finale: FinaleRules;
  /** By name, in place of a campaign level's own. */
  readonly pars: Readonly<Partial<Record<string, number>>>;
  /** The most that a level with no par of its own is given. */
  readonly longestParSeconds: number;
}
