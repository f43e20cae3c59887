// The perks that a run holds.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { buttonArt, highlightArt } from '../../../../../assets/art/interface.ts';
import { box, type Box } from '../../../../engine/render/box.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName } from '../../../../entities/breakthrough/kinds.ts';
import type { Navigation } from '../../../shell/navigation.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import { backButton, heading } from '../../../widgets/widgets.ts';
import { perkHelp, t as perkText } from '../perk-text.ts';
import { t } from './text.ts';

const LARGEST_PITCH = 60;
/** Four rows above the fold and four below. */
const ROW_TOPS = [122, 210, 298, 386, 484, 572, 660, 748];

export const copiesOf = ({ perks }: BreakthroughGame, name: PerkName): number =>
  perks.filter((held) => held === name).length;

export const perkTitle = (name: PerkName, copies: number): string =>
  copies > 1 ? t('build.copies', { perk: perkText(name), copies }) : perkText(name);

const namesOf = ({ perks }: BreakthroughGame): PerkName[] => [...new Set(perks)];

/** Their pictures, in centred rows, as large as fits in `place`. */
export function buildPictures(game: BreakthroughGame, place: Box): Widget[] {
  const names = namesOf(game);
  let pitch = Math.min(LARGEST_PITCH, place.height);
  while (Math.floor(place.width / pitch) * Math.floor(place.height / pitch) < names.length) pitch--;
  const across = Math.floor(place.width / pitch);
  const top = place.y + (place.height - Math.ceil(names.length / across) * pitch) / 2;
  return names.flatMap((name, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, names.length - row * across);
    const [x, y] = [
      place.x + (place.width - inRow * pitch) / 2 + (index % across) * pitch,
      top + row * pitch,
    ];
    const copies = copiesOf(game, name);
    const count = box(x + pitch * 0.42, y - pitch * 0.05, pitch * 0.58, pitch * 0.5);
    return [
      picture(
        box(x, y, pitch * 0.9, pitch * 0.9),
        PERK_ART[`perk-${name}`],
        t('build.held', { perk: perkText(name) }),
      ),
      ...(copies > 1
        ? [
            picture(count, highlightArt(count.width, count.height, 'yellow')),
            label(count, `×${copies}`, pitch * 0.42),
          ]
        : []),
    ];
  });
}

/** For the pause menu: a button that shows the build, and opens a page where it can be read. */
export function buildButton(game: BreakthroughGame, nav: Navigation): Widget[] {
  if (game.perks.length === 0) return [];
  const place = centred(484, 500, 80);
  const action = (): void => {
    const pager = new Pager(nav.refresh);
    nav.open(() => buildMenu(game, nav, pager));
  };
  return [
    button(place, {
      name: 'build',
      label: t('build.title'),
      face: buttonArt(place.width, place.height, 'white'),
      action,
    }),
    label(box(place.x + 18, place.y + 4, 84, 68), t('build.short'), 30),
    ...buildPictures(game, box(place.x + 106, place.y + 10, place.width - 126, 58)),
  ];
}

/** The latest pick comes first. */
function buildMenu(game: BreakthroughGame, nav: Navigation, pager: Pager): Menu {
  const names = [...new Set(game.perks.toReversed())];
  const arrows = pager.widgets(850, Math.ceil(names.length / ROW_TOPS.length));
  const rows = ROW_TOPS.flatMap((y, row) => {
    const name = names[pager.page * ROW_TOPS.length + row];
    if (!name) return [];
    return [
      picture(box(30, y + 4, 76, 76), PERK_ART[`perk-${name}`]),
      label(box(122, y, 400, 46), perkTitle(name, copiesOf(game, name)), 36, { align: 'left' }),
      label(box(122, y + 44, 404, 36), perkHelp(game.rules, name), 26, { align: 'left', colour: 'faded' }),
    ];
  });
  return {
    name: 'build',
    title: t('build.title'),
    veiled: 'opaque',
    back: nav.back,
    widgets: [backButton(nav.back), ...heading(14, t('build.title'), 'orange'), ...rows, ...arrows],
  };
}
