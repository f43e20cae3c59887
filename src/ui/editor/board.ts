import { box, type Box } from '../../engine/render/box.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Cell } from '../../entities/bricks/editor/edits.ts';
import { cellSize, type CellSize, type Level, type Obstacle } from '../../entities/bricks/levels/level.ts';

/** Under the level's name and above the fold. */
const ROOM = box(10, 48, PAGE_WIDTH - 20, 428);

/** Where the grid lies, in page pixels from the top left. */
export interface Board extends Box {
  readonly cell: CellSize;
}

/** The grid and any obstacles below it, as large as fits, with cells shaped as they are in play. */
export function boardFor(level: Level): Board {
  const inPlay = cellSize(level);
  const depth = Math.max(inPlay.height * level.rows, ...level.obstacles.map((each) => depthOf(each, inPlay)));
  const scale = Math.min(ROOM.width / PAGE_WIDTH, ROOM.height / depth);
  const cell = { width: inPlay.width * scale, height: inPlay.height * scale };
  const [width, height] = [cell.width * level.columns, cell.height * level.rows];
  const top = ROOM.y + (ROOM.height - depth * scale) / 2;
  return { ...box((PAGE_WIDTH - width) / 2, top, width, height), cell };
}

function depthOf(obstacle: Obstacle, cell: CellSize): number {
  switch (obstacle.type) {
    case 'circle':
      return obstacle.centre.y * cell.height + obstacle.radius * cell.width;
    case 'polygon':
      return Math.max(...obstacle.points.map(({ y }) => y * cell.height));
    case 'compound':
      return Math.max(...obstacle.parts.map((part) => depthOf(part, cell)));
  }
}

/** The cell may lie outside the grid. */
export const cellAt = ({ x, y, cell }: Board, at: Vec): Cell => ({
  column: Math.floor((at.x - x) / cell.width),
  row: Math.floor((at.y - y) / cell.height),
});
