import { ICONS } from '../../../../../assets/art/interface.ts';
import { TICK } from '../../../../../assets/art/progress.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { attireOf, starsShort } from '../../../../entities/progress/wares.ts';
import { formatNumber } from '../../../text/format.ts';
import { filling, tile } from '../../../widgets/buttons.ts';
import { badged, gap, picture, row, type Block } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Choice } from '../../../widgets/menu/menu.ts';
import { FADED } from '../../../widgets/widgets.ts';
import { sampleOf } from './samples.ts';
import type { Article } from './shelves.ts';
import { t } from './text.ts';

interface TileState {
  readonly save: Save;
  readonly isTried: boolean;
  readonly pick: () => void;
}

/** Its picture, over its price or, once it is owned, its name. */
export function articleTile(article: Article, { save, isTried, pick }: TileState): Block {
  const isWorn = attireOf(save)[article.kind] === article.name;
  const choice: Choice = {
    name: `${article.kind}-${article.name}`,
    label: spoken(article, isWorn),
    colour: isTried ? 'yellow' : 'white',
    action: pick,
  };
  const face = tile(choice, 128, gap(3), filling(sampleOf(article), 44), caption(article, save));
  return badged(face, 'right', isWorn && picture(TICK, 36));
}

function spoken({ title: name, forSale, missions }: Article, isWorn: boolean): string {
  if (forSale) return t('try', { name, price: forSale.price });
  return missions ? t('try-prize', { name, count: missions.needed }) : t(isWorn ? 'worn' : 'wear', { name });
}

function caption({ title, forSale, missions }: Article, save: Save): Block {
  if (missions) return label(t('missions', { count: missions.needed }), 24, FADED);
  if (!forSale) return label(title, 25);
  const isAffordable = starsShort(save, forSale) === 0;
  const price = label(formatNumber(forSale.price), 27, { colour: isAffordable ? 'ink' : 'faded' });
  return row(picture(ICONS[isAffordable ? 'star' : 'star-empty'], 28), gap(4), price);
}
