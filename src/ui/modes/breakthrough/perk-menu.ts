import { PERK_ART } from '../../../../assets/art/breakthrough/perks.ts';
import { buttonArt } from '../../../../assets/art/interface.ts';
import { box } from '../../../engine/render/box.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { BreakthroughGame } from '../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName } from '../../../entities/breakthrough/kinds.ts';
import { formatTenths } from '../../text/format.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { heading } from '../../widgets/widgets.ts';
import { t as perkText } from './perk-text.ts';
import { t } from './text.ts';

export interface Offer {
  readonly game: BreakthroughGame;
  readonly choose: (index: number) => void;
  readonly pause: () => void;
}

/** Presses are ignored at first, because the player is still steering when the menu opens. */
const GUARD_MS = 500;
/** The last card ends above the steering buttons, which on a short phone lie over the page. */
const CARD = { width: 490, height: 104, pitch: 106, firstY: 482 };
const HELD = { pitch: 60, perRow: 8, firstY: 240 };

const copiesOf = ({ perks }: BreakthroughGame, name: PerkName): number =>
  perks.filter((held) => held === name).length;

export function perkMenu({ game, choose, pause }: Offer): Menu {
  const { number, ticks, headers, guardian } = game.arena;
  const title = guardian ? t(`guardian.${guardian.name}.falls`) : t('wall.down', { number });
  const feat = t('wall.feat', { seconds: formatTenths(ticks / TICKS_PER_SECOND), count: headers });
  return {
    name: 'perks',
    title: t('pick.title', { news: title }),
    veiled: true,
    guardMs: GUARD_MS,
    back: pause,
    takeKey({ code }) {
      const index = game.offer.findIndex((_, place) => code === `Digit${place + 1}`);
      if (index >= 0) choose(index);
      return index >= 0;
    },
    widgets: [
      ...heading(70, title, 'orange'),
      label(centred(172, 480, 50), feat, 34, { colour: 'faded' }),
      ...heldPerks(game),
      label(centred(414, 480, 56), t('pick'), 42),
      ...game.offer.flatMap((name, index) => card(name, index, copiesOf(game, name), () => choose(index))),
    ],
  };
}

function card(name: PerkName, index: number, copies: number, action: () => void): Widget[] {
  const [title, words] = [perkText(name), perkText(`${name}.help`)];
  const place = centred(CARD.firstY + index * CARD.pitch, CARD.width, CARD.height);
  const { x, y } = place;
  const face = buttonArt(CARD.width, CARD.height, 'white');
  return [
    button(place, {
      name: `perk-${index + 1}`,
      label: title,
      spoken: t('pick.spoken', { perk: title, help: words }),
      face,
      action,
    }),
    picture(box(x + 26, y + 11, 80, 80), PERK_ART[`perk-${name}`]),
    label(
      box(x + 128, y + 8, 340, 48),
      copies > 0 ? t('pick.again', { perk: title, copies: copies + 1 }) : title,
      39,
      {
        align: 'left',
      },
    ),
    label(box(x + 128, y + 52, 350, 38), words, 27, { align: 'left', colour: 'faded' }),
  ];
}

/** The build so far. */
function heldPerks(game: BreakthroughGame): Widget[] {
  const names = [...new Set(game.perks)];
  const { pitch, perRow, firstY } = HELD;
  return names.flatMap((name, index) => {
    const row = Math.floor(index / perRow);
    const { x: left, y } = centred(
      firstY + row * pitch,
      Math.min(perRow, names.length - row * perRow) * pitch,
      0,
    );
    const x = left + (index % perRow) * pitch;
    const copies = copiesOf(game, name);
    return [
      picture(box(x + 4, y, 48, 48), PERK_ART[`perk-${name}`], t('held.spoken', { perk: perkText(name) })),
      ...(copies > 1 ? [label(box(x + 38, y + 32, 28, 26), `×${copies}`, 22, { colour: 'red' })] : []),
    ];
  });
}
