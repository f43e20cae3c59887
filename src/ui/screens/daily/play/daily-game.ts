import type { Game } from '../../../../engine/sim/game.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { Standing } from '../../../../entities/daily/medals.ts';

/** A climb, which has a finish line, or six walls, which have a multiplier. */
export type DailyGame = Game &
  Standing &
  Partial<Pick<ClimbGame, 'finishLine' | 'startY'>> & { readonly bestMultiplier?: number };
