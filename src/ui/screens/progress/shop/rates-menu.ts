import { ICONS } from '../../../../../assets/art/interface.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { MEDAL_STARS } from '../../../../entities/daily/medals.ts';
import { MOST_A_MINUTE, RATES } from '../../../../entities/progress/pay.ts';
import { MISSION_STARS } from '../../../../entities/progress/purse.ts';
import { LISTINGS, type ListingName } from '../../../modes/catalog.ts';
import { high } from '../../../widgets/layout/blocks.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { entry, pageMenu, remark } from '../../../widgets/widgets.ts';
import { t } from './text.ts';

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
  return pageMenu({
    name: 'rates',
    title: t('rates'),
    back,
    body: [
      ...rows.map((rate) => high(88, entry(...rate))),
      remark(t('rate.most', { most: MOST_A_MINUTE }), 25),
    ],
  });
}
