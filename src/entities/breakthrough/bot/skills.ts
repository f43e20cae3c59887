import { secondsToTicks } from '../../../engine/sim/units.ts';
import { SLOPPY_HAND, type HandSkill } from '../../climb/bot/index.ts';
import type { Range } from '../../climb/index.ts';

export interface ArenaSkill extends HandSkill {
  /** Between two looks at the page. */
  readonly thinkTicks: number;
  /** The share of threats that it sees coming. */
  readonly alertness: number;
  /** It leaves an open wall when the ink is this many seconds from the floor, drawn anew for each wall. */
  readonly leavesWith: Range;
  readonly dives: boolean;
}

/** The skilled bot stands in for an expert, who is quick but still has lapses. */
export const SKILLS = {
  skilled: {
    delayTicks: 0,
    placeError: 15,
    easingDistance: 24,
    thinkTicks: secondsToTicks(0.08),
    alertness: 0.99,
    leavesWith: { min: 3.5, max: 3.5 },
    dives: true,
  },
  sloppy: {
    ...SLOPPY_HAND,
    thinkTicks: secondsToTicks(0.1),
    alertness: 0.85,
    leavesWith: { min: 2, max: 8 },
    dives: false,
  },
} satisfies Record<string, ArenaSkill>;
