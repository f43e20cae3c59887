import { ICONS } from '../../../../../assets/art/interface.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { MEDAL_STARS } from '../../../../entities/daily/medals.ts';
import { MOST_A_MINUTE, RATES } from '../../../../entities/progress/pay.ts';
import { MISSION_STARS } from '../../../../entities/progress/purse.ts';
import { LISTINGS, type ListingName } from '../../../modes/catalog.ts';
import { centred, label, picture, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading } from '../../../widgets/widgets.ts';
import { t } from './text.ts';

/** The fourth row ends at the fold. */
const [FIRST_Y, ROW_HEIGHT] = [120, 90];

/** How each mode pays. */
export function ratesMenu(back: () => void): Menu {
  const of = (name: ListingName, text: string) =>
    [LISTINGS[name].picture, LISTINGS[name].title(), text] as const;
  const per = (mode: string): number => RATES[mode]?.per ?? 1;
  const { bronze, silver, gold } = MEDAL_STARS;
  const rows: (readonly [Drawing, string, string])[] = [
    of('arcade', t('rate.arcade')),
    of('breakthrough', t('rate.breakthrough', { per: per('breakthrough') })),
    of('bricks', t('rate.bricks', { per: per('bricks') })),
    of('classic', t('rate.classic', { per: per('classic') })),
    of('duel', t('rate.duel', { stars: RATES.duel?.stars ?? 0 })),
    of('daily', t('rate.daily', { bronze, silver, gold })),
    [ICONS.trophy, t('rate.missions-title'), t('rate.missions', { stars: MISSION_STARS })],
  ];
  return {
    name: 'rates',
    title: t('rates'),
    veiled: 'opaque',
    back,
    widgets: [
      backButton(back),
      ...heading(14, t('rates')),
      ...rows.flatMap(([art, title, text], index) => {
        const y = FIRST_Y + index * ROW_HEIGHT;
        return [
          picture(box(30, y + 8, 72, 72), art),
          label(box(120, y + 2, 400, 36), title, 27, { align: 'left', colour: 'faded' }),
          label(box(120, y + 36, 400, 46), text, 34, { align: 'left' }),
        ];
      }),
      label(
        centred(FIRST_Y + rows.length * ROW_HEIGHT + 20, 480, 70),
        t('rate.most', { most: MOST_A_MINUTE }),
        25,
        {
          colour: 'faded',
        },
      ),
    ],
  };
}
