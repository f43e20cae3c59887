// Which runs of each mode are played, and where its busiest minute lies.
import { mean, sum } from 'simple-statistics';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { BOTH_BOOKS, CAMPAIGN } from '../../../src/entities/bricks/levels/campaign.ts';
import type { Mode, ModeEvent } from '../../../src/entities/catalog.ts';
import { SEED } from '../part.ts';
import { rehearse, type Rehearsal, type Second, type SeededRequest } from './rehearse.ts';
import type { Take } from './take.ts';

interface Candidates {
  readonly runs: readonly Omit<SeededRequest, 'mode'>[];
  readonly mostMinutes: number;
  /** What the busiest minute must have in it. */
  readonly holds?: readonly ModeEvent['type'][];
  /** The busiest run with this in it is played first, however calm it is. */
  readonly opensWith?: ModeEvent['type'];
}

/** From one tick up to another. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface Programme {
  readonly mode: Mode;
  /** In the order of play. `busy` is a run's part of the busiest minute, which is empty for most. */
  readonly runs: readonly { readonly take: Take; readonly busy: Stretch }[];
  /** Means over the busiest minute. */
  readonly entities: number;
  readonly eventsPerSecond: number;
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => ({ seed: SEED + index }));
const SECOND_BOOK = [...BOTH_BOOKS.keys()].slice(CAMPAIGN.length);

const CANDIDATES: Readonly<Record<Mode, Candidates>> = {
  arcade: { runs: seeds(1), mostMinutes: 30, holds: ['finale-began', 'chapter-reached'] },
  classic: { runs: seeds(1), mostMinutes: 6 },
  duel: { runs: seeds(5).map((run) => ({ ...run, start: { bot: 'hard' } })), mostMinutes: 6 },
  bricks: {
    runs: SECOND_BOOK.map((campaign) => ({ seed: SEED, start: { campaign } })),
    mostMinutes: 6,
    opensWith: 'guardian-hit',
  },
  // The bot's build goes by the seed.
  breakthrough: { runs: seeds(6), mostMinutes: 6 },
};

const MINUTE = 60;
/** Each run is paused and resumed in its first second. */
const FIRST_SECOND = 1;

const loadOf = (seconds: readonly Second[]): number =>
  mean(seconds.map(({ entities, eventTypes }) => entities + eventTypes.length));

/** The `length` seconds with the most entities and events, or all of a shorter run. */
function busiestOf({ seconds }: Rehearsal, length: number, holds: readonly string[] = []) {
  const count = Math.max(1, seconds.length - FIRST_SECOND - length + 1);
  const [busiest] = Array.from({ length: count }, (_, index) => FIRST_SECOND + index)
    .map((first) => ({ first, within: seconds.slice(first, first + length) }))
    .filter(({ within }) => holds.every((type) => within.some(({ eventTypes }) => eventTypes.includes(type))))
    .map((span) => ({ ...span, load: loadOf(span.within) }))
    .sort((a, b) => b.load - a.load);
  if (!busiest) throw new Error(`No minute holds ${holds.join(' and ')}.`);
  return busiest;
}

/** Where runs are shorter than a minute, as Bricks' levels are, the next busiest makes it up. */
function draw(mode: Mode): Programme {
  const { runs, mostMinutes, holds, opensWith } = CANDIDATES[mode];
  const ranked = runs
    .map((run) => rehearse({ mode, ...run }, mostMinutes))
    .map((rehearsal) => ({ rehearsal, load: busiestOf(rehearsal, MINUTE, holds).load }))
    .sort((a, b) => b.load - a.load);
  const minute: Second[] = [];
  const played = ranked.map(({ rehearsal }) => {
    const { take } = rehearsal;
    if (minute.length === MINUTE) return { take, busy: { from: 0, to: 0 } };
    const { first, within } = busiestOf(rehearsal, MINUTE - minute.length, holds);
    minute.push(...within);
    return { take, busy: { from: secondsToTicks(first), to: secondsToTicks(first + within.length) } };
  });
  const opener = ranked.findIndex(({ rehearsal }) =>
    rehearsal.seconds.some(({ eventTypes }) => opensWith && eventTypes.includes(opensWith)),
  );
  if (opener > 0) played.unshift(...played.splice(opener, 1));
  return {
    mode,
    runs: played,
    entities: mean(minute.map(({ entities }) => entities)),
    eventsPerSecond: sum(minute.map(({ eventTypes }) => eventTypes.length)) / MINUTE,
  };
}

const drawn: Partial<Record<Mode, Programme>> = {};

export const programmeOf = (mode: Mode): Programme => (drawn[mode] ??= draw(mode));
