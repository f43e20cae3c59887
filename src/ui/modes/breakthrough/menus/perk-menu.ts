import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import { formatTenths } from '../../../text/format.ts';
import { centred, label, type Menu } from '../../../widgets/menu/menu.ts';
import { heading } from '../../../widgets/widgets.ts';
import { t as viewText } from '../text.ts';
import { buildPictures } from './build.ts';
import { CARD, digitOf, GUARD_MS, perkCard, type Offer } from './perk-card.ts';
import { t } from './text.ts';

/** The last card ends above the steering buttons, which on a short phone lie over the page. */
const FIRST_CARD_Y = 482;

export function perkMenu(offer: Offer): Menu {
  const { game, choose, pause } = offer;
  const { number, ticks, headers, guardian, hasFullMarks } = game.arena;
  const title = guardian ? viewText(`guardian.${guardian.name}.falls`) : viewText('wall.down', { number });
  const feat = viewText('wall.feat', { seconds: formatTenths(ticks / TICKS_PER_SECOND), count: headers });
  return {
    name: 'perks',
    title: viewText('pick.title', { news: title }),
    veiled: true,
    guardMs: GUARD_MS,
    question: game.menu,
    back: pause,
    takeKey(press) {
      const index = digitOf(press);
      if (index in game.offer) choose(index);
      return index in game.offer;
    },
    widgets: [
      ...heading(70, title, 'orange'),
      label(centred(172, 480, 50), feat, 34, { colour: 'faded' }),
      ...buildPictures(game, centred(236, 480, 168)),
      label(centred(414, 500, 56), hasFullMarks ? t('pick.full-marks') : viewText('pick'), 42),
      ...game.offer.flatMap((name, index) =>
        perkCard(offer, {
          name,
          number: index + 1,
          y: FIRST_CARD_Y + index * CARD.pitch,
          action: () => choose(index),
        }),
      ),
    ],
  };
}
