// The perks that a run holds.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { highlightArt } from '../../../../../assets/art/interface.ts';
import { box, type Box } from '../../../../engine/render/box.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName } from '../../../../entities/breakthrough/kinds.ts';
import type { Held } from '../../../runner/mode-ui.ts';
import type { Navigation } from '../../../shell/navigation.ts';
import { tile } from '../../../widgets/buttons.ts';
import {
  altered,
  backed,
  badged,
  gap,
  high,
  leaf,
  padded,
  painted,
  row,
  unzoomed,
  type Content,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { ANY_LENGTH, span } from '../../../widgets/layout/span.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import { entry, pageMenu } from '../../../widgets/widgets.ts';
import { perkHelp, t as perkText } from '../perk-text.ts';
import { t } from './text.ts';

const LARGEST_PITCH = 60;
const ROWS_A_PAGE = 7;

export const copiesOf = ({ perks }: BreakthroughGame, name: PerkName): number =>
  perks.filter((held) => held === name).length;

export const perkTitle = (name: PerkName, copies: number): string =>
  copies > 1 ? t('build.copies', { perk: perkText(name), copies }) : perkText(name);

/** The latest pick comes first. */
export const buildOf = (game: BreakthroughGame): Held[] =>
  [...new Set(game.perks.toReversed())].map((name) => ({
    art: PERK_ART[`perk-${name}`],
    title: perkTitle(name, copiesOf(game, name)),
    help: perkHelp(game.rules, name),
  }));

/** Their pictures, in centred rows, as large as fits in `height`. */
export function buildPictures(game: BreakthroughGame, height: number): Content {
  const badges = [...new Set(game.perks)].map((name) => {
    const [art, copies] = [PERK_ART[`perk-${name}`], copiesOf(game, name)];
    const count = backed(
      (...size) => highlightArt(...size, 'yellow'),
      padded([2, 0, 0], label(`×${copies}`, 19)),
    );
    const spoken = t('build.held', { perk: perkText(name) });
    return badged(
      padded(
        [2, 2, 2],
        painted(() => art, ANY_LENGTH, ANY_LENGTH, spoken),
      ),
      'right',
      copies > 1 && unzoomed(count),
    );
  });
  const room = leaf(ANY_LENGTH, span(height * 0.6, height));
  return (
    badges.length > 0 &&
    altered(room, (_, ruler) => ({
      place: (place) =>
        packSquares(badges.length, place).flatMap((square, at) => badges[at]?.(ruler).place(square) ?? []),
    }))
  );
}

function packSquares(count: number, { x, y, width, height }: Box): Box[] {
  let pitch = Math.floor(Math.min(LARGEST_PITCH, height));
  while (pitch > 1 && Math.floor(width / pitch) * Math.floor(height / pitch) < count) pitch--;
  const across = Math.max(1, Math.floor(width / pitch));
  const top = y + (height - Math.ceil(count / across) * pitch) / 2;
  return Array.from({ length: count }, (_, index) => {
    const line = Math.floor(index / across);
    const left = x + (width - Math.min(across, count - line * across) * pitch) / 2;
    return box(left + (index % across) * pitch, top + line * pitch, pitch, pitch);
  });
}

/** For the pause menu: a button that shows the build, and opens a page where it can be read. */
export function buildButton(game: BreakthroughGame, nav: Navigation): Content {
  const action = (): void => {
    const pager = new Pager(nav.refresh);
    nav.open(() => buildMenu(game, nav, pager));
  };
  const face = row(gap(6), label(t('build.short'), 30), gap(8), buildPictures(game, 58));
  return game.perks.length > 0 && tile({ name: 'build', label: t('build.title'), action }, 80, face);
}

function buildMenu(game: BreakthroughGame, nav: Navigation, pager: Pager): Menu {
  const rows = buildOf(game).map(({ art, title, help }) => high(88, entry(art, title, help)));
  const { shown, arrows } = pager.open(rows.length, ROWS_A_PAGE);
  return pageMenu({
    name: 'build',
    title: t('build.title'),
    colour: 'orange',
    focus: 'back',
    back: nav.back,
    body: shown.map((index) => rows[index]),
    foot: arrows,
  });
}
