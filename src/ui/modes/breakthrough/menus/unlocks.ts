// What stars have opened, and how far off the next thing is.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { highlightArt, ICONS } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import { barArt } from '../../../../../assets/art/progress.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { starsEver, unlockedSteps } from '../../../../entities/breakthrough/progress.ts';
import type { BreakthroughRules } from '../../../../entities/breakthrough/rules/breakthrough-rules.ts';
import type { Unlock } from '../../../../entities/breakthrough/rules/notebook-rules.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { formatList } from '../../../text/format.ts';
import { centred, label, picture, type Widget } from '../../../widgets/menu/menu.ts';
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

/** A strip 56 pixels high: the next unlock in pale pictures, and a bar of the stars toward it. */
export function nextUnlock(y: number, rules: BreakthroughRules, save: Save): Widget[] {
  const steps = unlockedSteps(rules, save);
  const next = rules.unlocks[steps];
  if (!next) return [label(centred(y, 500, 56), t('unlock.all'), 28, { colour: 'faded' })];
  const [stars, from] = [starsEver(save), rules.unlocks[steps - 1]?.stars ?? 0];
  const bar = box(84, y + 32, 316, 22);
  return [
    picture(box(34, y + 6, 46, 46), ICONS.star),
    label(box(88, y - 2, 312, 34), t('unlock.next', { count: Math.max(0, next.stars - stars) }), 26, {
      align: 'left',
    }),
    picture(bar, barArt(bar.width, bar.height, Math.min(1, (stars - from) / (next.stars - from)), 'yellow')),
    ...prizesOf(next)
      .slice(0, 2)
      .map(({ art }, index) => picture(box(408 + index * 52, y + 3, 50, 50), paleArt(art, 0.55))),
  ];
}

/** A strip 56 pixels high of what has opened between two saves, or nothing. */
export function newUnlocks(y: number, rules: BreakthroughRules, before: Save, after: Save): Widget[] {
  const prizes = rules.unlocks
    .slice(unlockedSteps(rules, before), unlockedSteps(rules, after))
    .flatMap(prizesOf);
  if (prizes.length === 0) return [];
  const shown = prizes.slice(0, MOST_NAMED);
  const strip = centred(y + 4, 510, 50);
  const text =
    prizes.length > MOST_NAMED
      ? t('unlock.many', { count: prizes.length })
      : t('unlock.new', { names: formatList(prizes.map(({ title }) => title)) });
  return [
    picture(strip, highlightArt(strip.width, strip.height, 'yellow')),
    label(box(34, y + 6, 470 - shown.length * 54, 46), text, 29, { align: 'left' }),
    ...shown.map(({ art }, index) => picture(box(512 - (shown.length - index) * 54, y + 1, 54, 54), art)),
  ];
}
