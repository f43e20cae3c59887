import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { priceTagArt, REROLL_ICON } from '../../../../../assets/art/notebook.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Menu as GameMenu, Ware } from '../../../../entities/breakthrough/notebook/menu.ts';
import { formatNumber } from '../../../text/format.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { buildPictures } from './build.ts';
import { CARD, GUARD_MS, perkCard, type Offer } from './perk-card.ts';
import { t } from './text.ts';

const FIRST_CARD_Y = 160;
const TAG = { width: 104, height: 46 };
const EXTRA = { width: 250, icons: { heart: ICONS.heart, reroll: REROLL_ICON } };

export function shopMenu(offer: Offer, { options }: Extract<GameMenu, { kind: 'shop' }>): Menu {
  const { game, choose, pause } = offer;
  const extras = options.filter(({ type }) => type === 'heart' || type === 'reroll');
  const extrasX = centred(0, extras.length * EXTRA.width, 0).x;
  let cards = 0;
  const wares = options.flatMap((ware, index) => {
    if (ware.type === 'leave') return [];
    const isDear = ware.price > game.purse;
    const action = (): void => (isDear ? undefined : choose(index));
    const price = t(isDear ? 'shop.too-dear' : 'shop.price', { price: ware.price });
    if (ware.type !== 'perk')
      return extra(extrasX + extras.indexOf(ware) * EXTRA.width, ware, isDear, price, action);
    const y = FIRST_CARD_Y + cards * CARD.pitch;
    return [
      ...perkCard(offer, { name: ware.name, number: ++cards, y, action, price }),
      ...tag(400, y + 27, ware, isDear),
    ];
  });
  return {
    name: 'shop',
    title: t('shop.title'),
    veiled: true,
    guardMs: GUARD_MS,
    question: options,
    focus: 'leave',
    back: pause,
    widgets: [
      ...heading(10, t('shop.title')),
      picture(box(96, 108, 44, 44), ICONS.star),
      label(box(144, 106, 190, 48), t('shop.purse', { purse: game.purse }), 34, { align: 'left' }),
      picture(box(350, 110, 40, 40), ICONS.heart),
      label(box(394, 106, 80, 48), `${game.hearts}/${game.hopper.maxHearts}`, 34, { align: 'left' }),
      ...wares,
      ...buildPictures(game, centred(592, 480, 96)),
      button(centred(696, 340, 100), {
        name: 'leave',
        label: t('shop.leave'),
        colour: 'green',
        action: () => choose(options.findIndex(({ type }) => type === 'leave')),
      }),
    ],
  };
}

function extra(
  x: number,
  ware: Exclude<Ware, { type: 'perk' }>,
  isDear: boolean,
  price: string,
  action: () => void,
): Widget[] {
  const place = box(x, 484, EXTRA.width - 2, 104);
  const title = t(`shop.${ware.type}`);
  const face = buttonArt(place.width, place.height, 'white');
  return [
    button(place, { name: ware.type, label: title, spoken: `${title}. ${price}`, face, action }),
    picture(box(x + 20, place.y + 20, 62, 62), EXTRA.icons[ware.type]),
    label(box(x + 90, place.y + 8, 140, 38), title, 29, { align: 'left' }),
    ...tag(x + 90, place.y + 44, ware, isDear),
  ];
}

/** What the purse can't pay for has a blank tag and a red price. */
const tag = (x: number, y: number, { price }: Ware, isDear: boolean): Widget[] => [
  picture(box(x, y, TAG.width, TAG.height), priceTagArt(TAG.width, TAG.height, isDear ? 'paper' : 'green')),
  picture(box(x + 13, y + 10, 26, 26), ICONS[isDear ? 'star-empty' : 'star']),
  label(box(x + 38, y + 4, 60, TAG.height - 8), formatNumber(price), 28, { colour: isDear ? 'red' : 'ink' }),
];
