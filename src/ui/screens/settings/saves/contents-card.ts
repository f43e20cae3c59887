import { cardArt } from '../../../../../assets/art/interface.ts';
import { box } from '../../../../engine/render/box.ts';
import { contentsOf } from '../../../../entities/progress/backup/contents.ts';
import type { Profile } from '../../../../entities/progress/backup/profile.ts';
import { formatList } from '../../../text/format.ts';
import { centred, label, picture, type Widget } from '../../../widgets/menu/menu.ts';
import { formatFigure } from '../../progress/figures.ts';
import { t } from './text.ts';

const CARD = centred(124, 504, 346);
const COLUMNS = 3;
const CELL_WIDTH = 156;

/** What a device or a backup holds, on the upper half of the page. */
export function contentsCard(title: string, parts: Partial<Profile>): Widget[] {
  const held = contentsOf(parts);
  const cells = [
    [held.scores, t('held.scores')],
    [held.stars, t('held.stars')],
    [held.missions, t('held.missions')],
    [held.levels, t('held.levels')],
    [held.replays, t('held.replays')],
    [held.bestStreak, t('held.streak')],
  ] as const;
  const rest = [
    held.hasSettings && t('held.settings'),
    held.hasDraft && t('held.draft'),
    held.hasRun && t('held.run'),
  ].filter((name) => name !== false);
  const { x } = centred(0, COLUMNS * CELL_WIDTH, 0);
  return [
    picture(CARD, cardArt(CARD.width, CARD.height, 'white')),
    label(centred(CARD.y + 18, 460, 50), title, 34),
    ...cells.flatMap(([count, noun], index) => {
      const [left, top] = [
        x + (index % COLUMNS) * CELL_WIDTH,
        CARD.y + 78 + Math.floor(index / COLUMNS) * 98,
      ];
      return [
        label(box(left, top, CELL_WIDTH, 54), formatFigure(count), 44),
        label(box(left, top + 50, CELL_WIDTH, 32), noun, 25, { colour: 'faded' }),
      ];
    }),
    ...(rest.length > 0
      ? [label(centred(CARD.y + 280, 480, 44), t('held.rest', { things: formatList(rest) }), 24)]
      : []),
  ];
}
