// How the run that is being raced is marked, in any mode.
import type { SpriteFont } from '../../engine/render/sprite-font.ts';
import { t } from '../text/runs.ts';
import { wrapLines } from '../text/wrap-lines.ts';
import { TINTS } from './common-atlas.ts';

export const GHOST_ALPHA = 0.42;
export const GHOST_LABEL = { size: 24, tint: TINTS.ink, halo: TINTS.white };
const MAX_NAME_WIDTH = 190;

/** As much of `name` as fits in a label. */
export function ghostName(name: string, font: SpriteFont): string {
  return wrapLines(name, 1, (line) => font.widthOf(line, GHOST_LABEL.size) < MAX_NAME_WIDTH)[0] ?? t('ghost');
}
