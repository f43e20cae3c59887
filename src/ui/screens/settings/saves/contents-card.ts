import { contentsOf } from '../../../../entities/progress/backup/contents.ts';
import type { Profile } from '../../../../entities/progress/backup/profile.ts';
import { formatList } from '../../../text/format.ts';
import { gap, grid, high, type Block } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { card, figure } from '../../../widgets/widgets.ts';
import { formatFigure } from '../../progress/figures.ts';
import { t } from './text.ts';

const COLUMNS = 3;

/** What a device or a backup holds. */
export function contentsCard(title: string, parts: Partial<Profile>): Block {
  const held = contentsOf(parts);
  const counts = [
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
  return card(
    'white',
    label(title, 34),
    gap(10),
    grid(
      COLUMNS,
      counts.map(([count, noun]) => high(94, figure(formatFigure(count), noun, 44))),
    ),
    rest.length > 0 && label(t('held.rest', { things: formatList(rest) }), 24),
  );
}
