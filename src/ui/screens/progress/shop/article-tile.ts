import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { captionArt, TICK } from '../../../../../assets/art/progress.ts';
import { box, type Box } from '../../../../engine/render/box.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { attireOf, starsShort } from '../../../../entities/progress/wares.ts';
import { formatNumber } from '../../../text/format.ts';
import { button, label, picture, type Widget } from '../../../widgets/menu/menu.ts';
import { sampleOf } from './samples.ts';
import type { Article } from './shelves.ts';
import { t } from './text.ts';

interface TileState {
  readonly save: Save;
  readonly isTried: boolean;
  readonly pick: () => void;
}

/** Its picture, over its price or, once it is owned, its name. */
export function articleTile(place: Box, article: Article, { save, isTried, pick }: TileState): Widget[] {
  const { x, y, width, height } = place;
  const isWorn = attireOf(save)[article.kind] === article.name;
  const face = buttonArt(width, height, isTried ? 'yellow' : 'white');
  return [
    button(place, {
      name: `${article.kind}-${article.name}`,
      label: spoken(article, isWorn),
      face,
      action: pick,
    }),
    picture(box(x + 12, y + 10, width - 26, height - 52), sampleOf(article)),
    ...caption(box(x + 10, y + height - 44, width - 22, 32), article, save),
    ...(isWorn ? [picture(box(x + width - 38, y - 2, 36, 36), TICK)] : []),
  ];
}

function spoken({ title: name, forSale, missions }: Article, isWorn: boolean): string {
  if (forSale) return t('try', { name, price: forSale.price });
  return missions ? t('try-prize', { name, count: missions.needed }) : t(isWorn ? 'worn' : 'wear', { name });
}

function caption(place: Box, { title, forSale, missions }: Article, save: Save): Widget[] {
  const { x, y, width, height } = place;
  if (missions) return [label(place, t('missions', { count: missions.needed }), 24, { colour: 'faded' })];
  if (!forSale) return [picture(place, captionArt(width, height, title, 25))];
  const isAffordable = starsShort(save, forSale) === 0;
  return [
    picture(box(x + width / 2 - 42, y + 2, 28, 28), ICONS[isAffordable ? 'star' : 'star-empty']),
    label(box(x + width / 2 - 10, y, width / 2, height), formatNumber(forSale.price), 28, {
      align: 'left',
      colour: isAffordable ? 'ink' : 'faded',
    }),
  ];
}
