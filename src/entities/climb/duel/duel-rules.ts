// The shape of a match's rules. Units are as in `climb-rules.ts`.
import type { ClimbRules } from '../rules/climb-rules.ts';
import type { Theme } from '../rules/theme.ts';
import type { PrankKind } from './kinds.ts';
import type { Prank } from './prank.ts';
import type { Round } from './round.ts';

export interface PrankRules {
  readonly variant: PrankKind;
  readonly size: number;
  /** It does no harm for this long after the throw. */
  readonly warningTicks: number;
  /** The longest that it lasts, with its warning. */
  readonly ticks: number;
  thrown?(prank: Prank, round: Round): void;
  /** After the hoppers have moved. */
  tick(prank: Prank, round: Round): void;
}

interface HeadBounceRules {
  /** The most that the two centres may be apart sideways. */
  readonly reach: number;
  /** As multiples of a jump's height. */
  readonly bounce: number;
  readonly diveBounce: number;
}

interface BalloonRules {
  readonly size: number;
  readonly firstTick: number;
  readonly periodTicks: number;
  /** Up the page, whatever the camera does. */
  readonly speed: number;
  /** A prank that has been held for this long throws itself. */
  readonly holdTicks: number;
}

/** It pushes the page up ever faster, so that every round ends. */
interface InkRules {
  readonly fromTick: number;
  readonly speed: number;
  /** Pixels a tick, each tick. */
  readonly gain: number;
}

export interface DuelRules {
  readonly mode: string;
  readonly version: number;
  readonly roundsToWin: number;
  readonly countdown: { readonly beats: number; readonly beatTicks: number; readonly firstLeadTicks: number };
  /** Between the end of a round and the next countdown. */
  readonly cheerTicks: number;
  /** A round's climb, but for its theme. */
  readonly climb: ClimbRules;
  /** The first round is in the first, and the others come in an order drawn from the seed. */
  readonly themes: readonly [Theme, ...Theme[]];
  readonly headBounce: HeadBounceRules;
  /** Hoppers that overlap by more than `inset` drift apart. */
  readonly jostle: { readonly inset: number; readonly speed: number };
  /** A hopper this far `behind` the other jumps `bounce` times as high, and for `ticks` after. */
  readonly catchUp: { readonly behind: number; readonly bounce: number; readonly ticks: number };
  readonly balloons: BalloonRules;
  readonly pranks: readonly PrankRules[];
  readonly ink: InkRules;
}
