import { ICONS } from '../../../../../assets/art/interface.ts';
import { priceTagArt, REROLL_ICON } from '../../../../../assets/art/notebook.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import type { Menu as GameMenu, Ware } from '../../../../entities/breakthrough/notebook/menu.ts';
import { formatNumber } from '../../../text/format.ts';
import { mainButton, tile } from '../../../widgets/buttons.ts';
import {
  backed,
  cells,
  column,
  gap,
  padded,
  picture,
  row,
  wide,
  type Block,
  type Content,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { buildPictures } from './build.ts';
import { GUARD_MS, perkCard, type Offer } from './perk-card.ts';
import { t } from './text.ts';

const EXTRA_ICONS = { heart: ICONS.heart, reroll: REROLL_ICON };

export function shopMenu(offer: Offer, { options }: Extract<GameMenu, { kind: 'shop' }>): Menu {
  const { game, choose, pause } = offer;
  const saleOf = (ware: Ware) => {
    const isDear = ware.price > game.purse;
    const spoken = t(isDear ? 'shop.too-dear' : 'shop.price', { price: ware.price });
    return {
      price: { tag: tag(ware, isDear), spoken },
      action: (): void => (isDear ? undefined : choose(options.indexOf(ware))),
    };
  };
  const cards = options
    .filter((ware) => ware.type === 'perk')
    .map((ware, index) => perkCard(offer, { name: ware.name, number: index + 1, ...saleOf(ware) }));
  const extras = options.flatMap((ware) => {
    if (ware.type === 'perk' || ware.type === 'leave') return [];
    const [title, { price, action }] = [t(`shop.${ware.type}`), saleOf(ware)];
    const face = row(picture(EXTRA_ICONS[ware.type], 60), gap(10), column(label(title, 28), price.tag));
    return tile({ name: ware.type, label: title, spoken: `${title}. ${price.spoken}`, action }, 104, face);
  });
  const leave = (): void => choose(options.findIndex(({ type }) => type === 'leave'));
  const holding = (art: Drawing, text: string): Content => [picture(art, 42), gap(6), label(text, 34)];
  return {
    name: 'shop',
    title: t('shop.title'),
    veiled: true,
    guardMs: GUARD_MS,
    question: options,
    focus: 'leave',
    back: pause,
    body: [
      column(
        heading(t('shop.title')),
        row(
          holding(ICONS.star, t('shop.purse', { purse: game.purse })),
          gap(44),
          holding(ICONS.heart, `${game.hearts}/${game.hopper.maxHearts}`),
        ),
      ),
      [column(cards), wide(extras.length * 262, cells(extras))],
      buildPictures(game, 96),
      mainButton({ name: 'leave', label: t('shop.leave'), action: leave }),
    ],
    foot: gap(150),
  };
}

/** What the purse can't pay for has a blank tag and a red price. */
function tag({ price }: Ware, isDear: boolean): Block {
  const figures = label(formatNumber(price), 28, { colour: isDear ? 'red' : 'ink' });
  const words = padded([12, 7, 7], row(picture(ICONS[isDear ? 'star-empty' : 'star'], 26), gap(4), figures));
  return wide(
    100,
    backed((...size) => priceTagArt(...size, isDear ? 'paper' : 'green'), words),
  );
}
