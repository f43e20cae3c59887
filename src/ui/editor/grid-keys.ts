// Painting without a pointer: a cursor that keys or a gamepad move over the grid.
import { isPadCode } from '../../engine/host/input/gamepads.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { ERASER, type Brush } from '../../entities/bricks/editor/brush.ts';
import { BACK_KEYS, CONFIRM_KEYS, directionOf } from '../widgets/menu/menu-keys.ts';
import { t } from './text.ts';
import type { Workshop } from './workshop.ts';

const TOGGLE_KEYS = ['KeyG', 'PadX'];
const ERASE_KEYS = ['Delete', 'Backspace', 'PadTrigger'];

/** Returns whether the key was the grid's. */
export function takeGridKey(workshop: Workshop, code: string): boolean {
  const { tools, draft } = workshop;
  const isToggle = TOGGLE_KEYS.includes(code);
  if (!tools.isOnGrid && !isToggle) return false;

  const step = directionOf(code);
  const { columns, rows } = draft.level;
  const column = clamp(tools.cursor.column + (step?.x ?? 0), 0, columns - 1);
  const row = clamp(tools.cursor.row + (step?.y ?? 0), 0, rows - 1);
  tools.cursor = { column, row };
  const dab = (brush: Brush): void => {
    draft.beginStroke(brush, tools.cursor, tools.isMirrored);
    draft.endStroke();
    workshop.keep();
  };

  if (isToggle || BACK_KEYS.includes(code)) tools.isOnGrid = !tools.isOnGrid;
  else if (CONFIRM_KEYS.includes(code)) dab(tools.brush);
  else if (ERASE_KEYS.includes(code)) dab(ERASER);
  else if (!step) return false;

  const text = t(isPadCode(code) ? 'cursor.pad' : 'cursor.keys', { column: column + 1, row: row + 1 });
  workshop.news = tools.isOnGrid ? { text } : undefined;
  return true;
}
