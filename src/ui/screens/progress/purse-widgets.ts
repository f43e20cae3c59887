// The purse, and the next thing that it buys, as the start screen and every result show them.
import { buttonArt, ICONS } from '../../../../assets/art/interface.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import { barArt, slipArt } from '../../../../assets/art/progress.ts';
import { giftArt } from '../../../../assets/art/purse.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { MISSIONS } from '../../../entities/progress/mission-table.ts';
import { doneCount } from '../../../entities/progress/missions.ts';
import { balanceOf } from '../../../entities/progress/purse.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { nextWare, starsShort, type WareKind } from '../../../entities/progress/wares.ts';
import type { Navigation, Route } from '../../shell/navigation.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/purse.ts';
import { button, centred, label, picture, type Choice, type Widget } from '../../widgets/menu/menu.ts';

export const KIND_COLOURS: Readonly<Record<WareKind, Colour>> = {
  look: 'pink',
  trail: 'blue',
  paper: 'green',
};

const PURSE = box(388, 14, 146, 68);
const STRIP = centred(866, 516, 88);

/** The balance, at a menu's top right. */
export function purseButton(save: Save, { name, label: spoken, action }: Choice): Widget[] {
  const { x, y, width, height } = PURSE;
  return [
    button(PURSE, { name, label: spoken, action, face: buttonArt(width, height, 'white') }),
    picture(box(x + 13, y + 12, 40, 40), ICONS.star, t('purse')),
    label(box(x + 52, y + 8, width - 68, 48), formatNumber(balanceOf(save)), 36),
  ];
}

export const shopButton = (save: Save, nav: Navigation): Widget[] =>
  purseButton(save, { name: 'shop', label: t('shop'), action: () => nav.go({ to: 'star-shop' }) });

/** Something to earn, and the screen that tells more of it. */
export interface Goal {
  readonly text: string;
  readonly art: Drawing;
  /** From 0 to 1. */
  readonly share: number;
  readonly route: Route;
}

/** The next thing to buy or, once the shop is empty, the missions that are left. */
export function wareGoal(save: Save): Goal {
  const ware = nextWare(save);
  if (!ware) {
    const share = doneCount(save) / MISSIONS.length;
    const text = t('next.missions', { count: MISSIONS.length - doneCount(save) });
    return { text, art: ICONS.trophy, share, route: { to: 'missions' } };
  }
  const count = starsShort(save, ware);
  const named = t('next.ware', { kind: ware.kind, name: t(`ware.${ware.name}`) });
  return {
    text: t('next.stars', { count, ware: named }),
    art: giftArt(KIND_COLOURS[ware.kind]),
    share: Math.max(0, 1 - count / ware.price),
    route: { to: 'star-shop', article: ware.name },
  };
}

/** A slip at the foot of the page, which leads to the first of `goals`. It starts with the stars that a run has `gained`. */
export function goalStrip(
  nav: Navigation,
  goals: readonly [Goal] | readonly [Goal, Goal],
  gained = 0,
): Widget[] {
  const [{ route }] = goals;
  const { x, y, width, height } = STRIP;
  const left = x + (gained > 0 ? 104 : 18);
  const rows = box(left, y + 10, x + width - 18 - left, height - 23);
  const gain = [
    picture(box(x + 40, y + 9, 34, 34), ICONS.star),
    label(box(x + 12, y + 38, 90, 40), t('gained', { stars: gained }), 36),
  ];
  return [
    button(STRIP, {
      name: 'next-goal',
      label: t(route.to === 'missions' ? 'next.to-missions' : 'next.to-shop'),
      face: slipArt(width, height),
      action: () => nav.go(route),
    }),
    ...(gained > 0 ? gain : []),
    ...(goals.length === 1
      ? tallRow(rows, goals[0])
      : goals.flatMap((goal, index) => lowRow(box(rows.x, rows.y + index * 33, rows.width, 32), goal))),
  ];
}

const goalBar = (place: Box, { share }: Goal): Widget =>
  picture(place, barArt(place.width, place.height, share, share < 1 ? 'yellow' : 'green'));

const tallRow = ({ x, y, width, height }: Box, goal: Goal): Widget[] => [
  label(box(x + 6, y, width - height - 8, 38), goal.text, 27, { align: 'left' }),
  goalBar(box(x + 2, y + 38, width - height - 6, 22), goal),
  picture(box(x + width - height, y, height, height), goal.art),
];

const lowRow = ({ x, y, width, height }: Box, goal: Goal): Widget[] => [
  picture(box(x, y, height, height), goal.art),
  label(box(x + height + 4, y, width - height - 80, height), goal.text, 24, { align: 'left' }),
  goalBar(box(x + width - 74, y + 6, 74, 20), goal),
];
