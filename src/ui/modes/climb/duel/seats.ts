import type { Costume } from '../../../../../assets/art/climb/hopper.ts';
import { BOT_COSTUMES } from '../../../../../assets/art/duel/bots.ts';
import type { Opponent } from '../../../../entities/climb/duel/kinds.ts';
import { duelistName, DUELISTS } from '../views/duelists.ts';
import { t } from './text.ts';

export type Seat = (typeof DUELISTS)[number] & {
  readonly name: string;
  /** The lone player, whom sentences address. */
  readonly isYou: boolean;
  readonly isBot: boolean;
  readonly costume: Costume;
};

export type Seats = readonly [Seat, Seat];

/** By player. */
export function seatsOf(opponent: Opponent): Seats {
  const [left, right] = DUELISTS.map((duelist) => ({
    ...duelist,
    name: duelistName(duelist),
    isYou: false,
    isBot: false,
  })) as [Seat, Seat];
  if (opponent === 'friend') return [left, right];
  return [
    { ...left, name: t('you'), isYou: true },
    { ...right, name: t(`${opponent}.name`), isBot: true, costume: BOT_COSTUMES[opponent] },
  ];
}

/** Such as "Blue 2 · Orange 1". */
export const wordTally = ([leftSeat, rightSeat]: Seats, [left = 0, right = 0]: readonly number[]): string =>
  t('status', { leftName: leftSeat.name, left, rightName: rightSeat.name, right });
