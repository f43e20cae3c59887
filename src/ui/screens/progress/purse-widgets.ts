// The purse, and the next thing that it buys, as the start screen and every result show them.
import { ICONS } from '../../../../assets/art/interface.ts';
import type { Colour } from '../../../../assets/art/palette.ts';
import { slipArt } from '../../../../assets/art/progress.ts';
import { giftArt } from '../../../../assets/art/purse.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { MISSIONS } from '../../../entities/progress/mission-table.ts';
import { doneCount } from '../../../entities/progress/missions.ts';
import { balanceOf } from '../../../entities/progress/purse.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { nextWare, starsShort, type WareKind } from '../../../entities/progress/wares.ts';
import type { Navigation, Route } from '../../shell/navigation.ts';
import { formatNumber } from '../../text/format.ts';
import { t } from '../../text/purse.ts';
import { faceOf, onFace, pressable } from '../../widgets/buttons.ts';
import {
  backed,
  column,
  gap,
  high,
  padded,
  picture,
  row,
  unzoomed,
  wide,
  type Block,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice } from '../../widgets/menu/menu.ts';
import { bar, LEFT } from '../../widgets/widgets.ts';

export const KIND_COLOURS: Readonly<Record<WareKind, Colour>> = {
  look: 'pink',
  trail: 'blue',
  paper: 'green',
};

/** The balance, for a menu's top right. */
export function purseButton(save: Save, choice: Choice): Block {
  const balance = row(picture(ICONS.star, 40, t('purse')), gap(4), label(formatNumber(balanceOf(save)), 36));
  return unzoomed(wide(136, pressable(choice, onFace(faceOf(choice), balance))));
}

export const shopButton = (save: Save, nav: Navigation): Block =>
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
): Block {
  const [{ route }] = goals;
  const choice = {
    name: 'next-goal',
    label: t(route.to === 'missions' ? 'next.to-missions' : 'next.to-shop'),
    action: () => nav.go(route),
  };
  const gain = wide(80, column(picture(ICONS.star, 32), label(t('gained', { stars: gained }), 32)));
  const rows = goals.length === 1 ? tallRow(goals[0]) : column(goals.map(lowRow));
  return high(
    88,
    pressable(choice, backed(slipArt, padded([18, 9, 13], row(gained > 0 && [gain, gap(6)], rows)))),
  );
}

const goalBar = ({ share }: Goal): Block => bar(share, share < 1 ? 'yellow' : 'green');

const tallRow = (goal: Goal): Block =>
  row(column(label(goal.text, 26, LEFT), goalBar(goal)), gap(8), picture(goal.art, 62));

const lowRow = (goal: Goal): Block =>
  row(picture(goal.art, 32), gap(6), label(goal.text, 23, LEFT), gap(6), wide(70, goalBar(goal)));
