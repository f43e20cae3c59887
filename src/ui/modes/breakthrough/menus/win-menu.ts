import { outfitPicture } from '../../../../../assets/art/shop/outfit.ts';
import { ICONS } from '../../../../../assets/art/interface.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Menu as GameMenu } from '../../../../entities/breakthrough/notebook/menu.ts';
import { wornOutfit } from '../../../screens/progress/wardrobe.ts';
import { formatNumber } from '../../../text/format.ts';
import { button, centred, label, picture, type Menu } from '../../../widgets/menu/menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { GUARD_MS, type Offer } from './perk-card.ts';
import { t } from './text.ts';

/** The notebook is won. The player hands it in, or plays on. */
export function winMenu(
  { game, save, choose, pause }: Offer,
  { options }: Extract<GameMenu, { kind: 'won' }>,
): Menu {
  const title = t('won.title', { year: game.year });
  return {
    name: 'won',
    title,
    veiled: true,
    guardMs: GUARD_MS,
    back: pause,
    widgets: [
      ...heading(40, title, 'green'),
      picture(centred(150, 180, 190), outfitPicture(wornOutfit(save))),
      ...[50, 370].map((x) => picture(box(x, 200, 120, 120), x < 270 ? ICONS.star : ICONS.trophy)),
      label(centred(346, 500, 124), formatNumber(game.score), 108),
      ...options.flatMap(({ type }, index) => [
        button(centred(490 + index * 160, 380, 104), {
          name: type,
          label: t(`won.${type}`),
          colour: type === 'finish' ? 'green' : 'orange',
          action: () => choose(index),
        }),
        label(centred(592 + index * 160, 500, 42), t(`won.${type}.help`), 28, { colour: 'faded' }),
      ]),
    ],
  };
}
