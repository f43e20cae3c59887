import { box, type Box } from '../../../engine/render/box.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Cell, GridSize } from '../../../entities/bricks/editor/edits.ts';
import { cellSize, type CellSize } from '../../../entities/bricks/levels/level.ts';

/** Under the level's name and above the fold. */
const ROOM = box(10, 48, PAGE_WIDTH - 20, 428);

/** Where the grid lies, in page pixels from the top left. */
export interface Board extends Box {
  readonly cell: CellSize;
}

/** The grid as large as fits, with its cells shaped as they are in play. */
export function boardFor(size: GridSize): Board {
  const inPlay = cellSize(size);
  const scale = Math.min(ROOM.width / PAGE_WIDTH, ROOM.height / (inPlay.height * size.rows));
  const cell = { width: inPlay.width * scale, height: inPlay.height * scale };
  const [width, height] = [cell.width * size.columns, cell.height * size.rows];
  return { ...box((PAGE_WIDTH - width) / 2, ROOM.y + (ROOM.height - height) / 2, width, height), cell };
}

/** The cell may lie outside the grid. */
export const cellAt = ({ x, y, cell }: Board, at: Vec): Cell => ({
  column: Math.floor((at.x - x) / cell.width),
  row: Math.floor((at.y - y) / cell.height),
});
