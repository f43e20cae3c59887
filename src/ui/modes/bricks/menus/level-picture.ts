import { paleArt } from '../../../../../assets/art/notebook.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { gap, high, painted, wide, type Block } from '../../../widgets/layout/blocks.ts';
import { ANY_LENGTH, span } from '../../../widgets/layout/span.ts';
import { card } from '../../../widgets/widgets.ts';
import { levelThumbnail } from '../views/thumbnail.ts';

/** A level in little, which takes what room a tile's words leave. `alpha` is less than 1 for a pale one. */
export const levelPicture = (level: Level, least: number, alpha = 1): Block =>
  painted(
    (width, height) => paleArt(levelThumbnail(level, width, height), alpha),
    ANY_LENGTH,
    span(least, least, least, true),
  );

/** A level on a card of its own. */
export const levelCard = (level: Level): Block =>
  wide(400, high(span(200, 340, 420), card('white', gap(6), levelPicture(level, 100), gap(10))));
