// What stars have opened, and how far off the next thing is.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { starsEver, unlockedSteps } from '../../../../entities/breakthrough/progress.ts';
import type { BreakthroughRules } from '../../../../entities/breakthrough/rules/breakthrough-rules.ts';
import type { Unlock } from '../../../../entities/breakthrough/rules/notebook-rules.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { formatList } from '../../../text/format.ts';
import { column, gap, padded, picture, row, type Block } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { bar, LEFT, marked, remark } from '../../../widgets/widgets.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from './text.ts';

/** More than this are counted, not named. */
const MOST_NAMED = 3;

function prizesOf({ kit, perks = [] }: Unlock): { title: string; art: Drawing }[] {
  return [
    ...(kit ? [{ title: perkText(`kit.${kit}`), art: PERK_ART[`kit-${kit}`] }] : []),
    ...perks.map((name) => ({ title: perkText(name), art: PERK_ART[`perk-${name}`] })),
  ];
}

/** The next unlock in pale pictures, and a bar of the stars toward it. */
export function nextUnlock(rules: BreakthroughRules, save: Save): Block {
  const steps = unlockedSteps(rules, save);
  const next = rules.unlocks[steps];
  if (!next) return remark(t('unlock.all'));
  const [stars, from] = [starsEver(save), rules.unlocks[steps - 1]?.stars ?? 0];
  const progress = column(
    label(t('unlock.next', { count: Math.max(0, next.stars - stars) }), 26, LEFT),
    bar(Math.min(1, (stars - from) / (next.stars - from)), 'yellow'),
  );
  const glimpses = prizesOf(next)
    .slice(0, 2)
    .map(({ art }) => picture(paleArt(art, 0.55), 50));
  return padded([22, 2, 2], row(picture(ICONS.star, 46), gap(8), progress, gap(8), glimpses));
}

/** What has opened between two saves, if anything. */
export function newUnlocks(rules: BreakthroughRules, before: Save, after: Save): Block | undefined {
  const prizes = rules.unlocks
    .slice(unlockedSteps(rules, before), unlockedSteps(rules, after))
    .flatMap(prizesOf);
  if (prizes.length === 0) return undefined;
  const shown = prizes.slice(0, MOST_NAMED);
  const text =
    prizes.length > MOST_NAMED
      ? t('unlock.many', { count: prizes.length })
      : t('unlock.new', { names: formatList(prizes.map(({ title }) => title)) });
  return marked(
    'yellow',
    row(
      label(text, 28, LEFT),
      shown.map(({ art }) => picture(art, 50)),
    ),
  );
}
