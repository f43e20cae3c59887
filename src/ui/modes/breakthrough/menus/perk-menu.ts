import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import { formatTenths } from '../../../text/format.ts';
import { column, leaf } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { span } from '../../../widgets/layout/span.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { heading, remark } from '../../../widgets/widgets.ts';
import { t as viewText } from '../text.ts';
import { buildPictures } from './build.ts';
import { digitOf, GUARD_MS, perkCard, type Offer } from './perk-card.ts';
import { t } from './text.ts';

/** The last card ends above the steering buttons, which on a short phone lie over the page. */
const THUMB_ROOM = leaf(span(0), span(154));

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
    body: [
      column(heading(title, 'orange'), remark(feat, 32)),
      buildPictures(game, 124),
      label(hasFullMarks ? t('pick.full-marks') : viewText('pick'), 42),
      column(
        game.offer.map((name, index) =>
          perkCard(offer, { name, number: index + 1, action: () => choose(index) }),
        ),
      ),
    ],
    foot: THUMB_ROOM,
  };
}
