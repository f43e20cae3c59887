// Editing without a pointer: a cursor that keys or a gamepad move over the grid.
import { isPadCode } from '../../engine/host/input/gamepads.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { toPixels } from '../../entities/bricks/editor/things.ts';
import { cellSize } from '../../entities/bricks/levels/level.ts';
import { BACK_KEYS, CONFIRM_KEYS, directionOf } from '../widgets/menu/menu-keys.ts';
import { t } from './text.ts';
import type { Workshop } from './workshop.ts';

const TOGGLE_KEYS = ['KeyG', 'PadX'];
const ERASE_KEYS = ['Delete', 'Backspace', 'PadTrigger'];

/** The middle of the cursor's cell, in the field's pixels. */
export const cursorPoint = ({ tools: { cursor }, draft }: Workshop): Vec =>
  toPixels(cellSize(draft.level), { x: cursor.column + 0.5, y: cursor.row + 0.5 });

/** Returns whether the key was the grid's. */
export function takeGridKey(workshop: Workshop, code: string): boolean {
  const { tools, hand, chosen } = workshop;
  const isToggle = TOGGLE_KEYS.includes(code);
  const isErase = ERASE_KEYS.includes(code);
  const isLeave = isToggle || BACK_KEYS.includes(code);
  const step = directionOf(code);
  if (!tools.isOnGrid && !isToggle) return takeChosenKey(workshop, code);
  if (!isLeave && !isErase && !step && !CONFIRM_KEYS.includes(code)) return false;

  workshop.news = undefined;
  const at = moveCursor(workshop, step);
  if (step) hand.drag(at);
  else if (isLeave && hand.isDown) hand.cancel();
  else if (isLeave) tools.isOnGrid = !tools.isOnGrid;
  else if (hand.isDown) hand.lift();
  else if (tools.tool !== 'pan') {
    hand.press(at, isErase ? 'erase' : tools.tool);
    // A tool that needs a drag stays down until the key is pressed again.
    const isDab = tools.tool === 'erase' || (tools.usesSwatch && tools.tool !== 'line' && !tools.isStamping);
    if (isErase || isDab) hand.lift();
  }
  if (isLeave) tools.held = chosen;

  const { column, row } = tools.cursor;
  const values = { column: column + 1, row: row + 1, keys: isPadCode(code) ? 'pad' : 'keys' };
  if (tools.isOnGrid) workshop.news ??= { text: t(hand.isDown ? 'cursor.down' : 'cursor.up', values) };
  return true;
}

/** Escape lets go of a chosen thing, and does not leave the editor. */
function takeChosenKey(workshop: Workshop, code: string): boolean {
  if (!workshop.chosen) return false;
  if (ERASE_KEYS.includes(code)) workshop.removeChosen();
  else if (BACK_KEYS.includes(code)) workshop.tools.held = undefined;
  else return false;
  return true;
}

/** Things may lie under the grid, so the cursor goes as low as the board. The lens follows it. */
function moveCursor(workshop: Workshop, step: Vec | undefined): Vec {
  const { tools, draft, board } = workshop;
  const rows = Math.round(board.depth / cellSize(draft.level).height);
  tools.cursor = {
    column: clamp(tools.cursor.column + (step?.x ?? 0), 0, draft.level.columns - 1),
    row: clamp(tools.cursor.row + (step?.y ?? 0), 0, rows - 1),
  };
  const centre = cursorPoint(workshop);
  tools.lens = { ...tools.lens, centre };
  return centre;
}
