// What a player has met, so that each thing is taught once.
import { featOf, type Save, type Tallies } from '../progress/save.ts';
import type { BricksGame } from './bricks-game.ts';

/** `heat` is the hottest step reached. The others are 1 once met. */
export type Met = Record<'heat' | 'stars' | 'finale', number>;

const keyOf = (name: keyof Met): string => `bricks/${name}`;

export const metIn = (save: Save): Met => ({
  heat: featOf(save, keyOf('heat')),
  stars: featOf(save, keyOf('stars')),
  finale: featOf(save, keyOf('finale')),
});

export const featsOf = ({ field: { pace }, starsCaught }: BricksGame): Tallies | undefined =>
  pace && {
    [keyOf('heat')]: pace.heat.hottest,
    [keyOf('stars')]: Number(starsCaught > 0),
    [keyOf('finale')]: Number(pace.finale.hasBegun),
  };
