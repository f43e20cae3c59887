import { ICONS } from '../../../../../assets/art/interface.ts';
import { outfitPicture } from '../../../../../assets/art/shop/outfit.ts';
import type { Menu as GameMenu } from '../../../../entities/breakthrough/notebook/menu.ts';
import { wornOutfit } from '../../../screens/progress/wardrobe.ts';
import { formatNumber } from '../../../text/format.ts';
import { mainButton } from '../../../widgets/buttons.ts';
import { cells, column, gap, illustration, picture } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { heading, remark } from '../../../widgets/widgets.ts';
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
    body: [
      heading(title, 'green'),
      cells(
        picture(ICONS.star, 120),
        illustration(outfitPicture(wornOutfit(save)), 190),
        picture(ICONS.trophy, 120),
      ),
      label(formatNumber(game.score), 108),
      ...options.map(({ type }, index) =>
        column(
          mainButton({
            name: type,
            label: t(`won.${type}`),
            colour: type === 'finish' ? 'green' : 'orange',
            action: () => choose(index),
          }),
          remark(t(`won.${type}.help`)),
        ),
      ),
    ],
    foot: gap(150),
  };
}
