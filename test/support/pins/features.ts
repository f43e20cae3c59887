// Names what a run meets, such as "item-taken rocket". A pin protects only what its run meets.
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import type { PlacedBrick } from '../../../src/entities/bricks/levels/level.ts';
import type { Observer } from './play.ts';

const DETAILS = ['variant', 'name', 'cause', 'by', 'stage', 'surface', 'bumped', 'player', 'number', 'step'];

/** The same for a wall and its mirror image. Health is left out, as late walls are hardened at random. */
export function wallFeature(bricks: readonly PlacedBrick[]): string {
  const last = Math.max(...bricks.map(({ column }) => column));
  const cells = bricks.map(({ column, row, kind, drop, effect }) =>
    [row, Math.min(column, last - column), drop ?? effect ?? kind].join(':'),
  );
  return `wall ${cells.sort().join()}`;
}

export const floorFeature = (kinds: readonly string[]): string => `floor ${kinds.toSorted().join()}`;

export const collectFeatures =
  (features: Set<string>): Observer =>
  (game, events) => {
    for (const event of events) {
      features.add(event.type);
      for (const [key, value] of Object.entries(event)) {
        if (DETAILS.includes(key)) features.add(`${event.type} ${String(value)}`);
      }
      if (event.type === 'game-over') features.add(`winner ${String(game.winner)}`);
      if (event.type !== 'wall-reached' || !(game instanceof BreakthroughGame)) continue;
      const floor = game.climb.platforms.filter(({ top }) => top === game.arena.floorY);
      features.add(floorFeature(floor.map(({ variant }) => variant)));
      features.add(wallFeature(game.bricks.map(({ placed }) => placed)));
    }
  };
