// Every perk, fusion and guardian: those that have been found, and hints at the rest.
import { guardianPortrait } from '../../../../../assets/art/breakthrough/guardians.ts';
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { emptySlotArt, paleArt } from '../../../../../assets/art/notebook.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { GUARDIAN_NAMES, type GuardianName } from '../../../../entities/breakthrough/kinds.ts';
import type { PerkRow } from '../../../../entities/breakthrough/perks/kit.ts';
import { isFound, stepsToOpen } from '../../../../entities/breakthrough/progress.ts';
import { BREAKTHROUGH_2 as RULES } from '../../../../entities/breakthrough/rules/v2/breakthrough.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { filling, pressable } from '../../../widgets/buttons.ts';
import { gap, grid, high, padded, type Block } from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import { card, entry, FADED, pageMenu, remark } from '../../../widgets/widgets.ts';
import { perkHelp, t as perkText } from '../perk-text.ts';
import { t as viewText } from '../text.ts';
import { t } from './text.ts';

interface Sticker {
  readonly name: string;
  readonly art: Drawing;
  readonly title: string;
  readonly note: string;
}

const SIDE = 78;
const ACROSS = 6;
const PER_PAGE = 5 * ACROSS;

export function openCollection({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const pager = new Pager(nav.refresh);
  let chosen: string | undefined;
  const stickerButton = ({ name, art, title }: Sticker): Block => {
    const action = (): void => {
      chosen = name;
      nav.refresh();
    };
    return high(84, pressable({ name, label: title, action }, padded([3, 3, 3], filling(art))));
  };
  const menu = (): Menu => {
    const stickers = stickersOf(save.value);
    const found = stickers.filter(({ isFound }) => isFound).length;
    const { shown, arrows } = pager.open(stickers.length, PER_PAGE);
    const onPage = shown.flatMap((index) => stickers[index] ?? []);
    const read = onPage.find(({ name }) => name === chosen);
    const note = read ? entry(read.art, read.title, read.note, 100) : label(t('collection.pick'), 30, FADED);
    return pageMenu({
      name: 'collection',
      title: t('collection'),
      colour: 'orange',
      focus: 'back',
      back: nav.back,
      body: [
        remark(t('collection.found', { found, count: stickers.length }), 30),
        grid(ACROSS, onPage.map(stickerButton)),
      ],
      foot: [high(190, card('white', note)), gap(8), arrows],
    });
  };
  return () => ({ menu });
}

/** Perks in the order in which they open, then fusions, then guardians. */
function stickersOf(save: Save) {
  const stepOf = ({ name, parents }: PerkRow): number =>
    parents ? RULES.unlocks.length : RULES.unlocks.findIndex(({ perks }) => perks?.includes(name));
  const perks = Object.values(RULES.perks).sort((a, b) => stepOf(a) - stepOf(b));
  return [
    ...perks.map((perk) => ({
      ...perkSticker(perk, save),
      name: perk.name,
      isFound: isFound(save, perk.name),
    })),
    ...GUARDIAN_NAMES.map((name) => ({ ...guardianSticker(name, save), name, isFound: isFound(save, name) })),
  ];
}

const unknown = (note: string) => ({ art: emptySlotArt(SIDE), title: t('collection.unknown'), note });

function perkSticker({ name, parents }: PerkRow, save: Save): Omit<Sticker, 'name'> {
  const [art, title, note] = [PERK_ART[`perk-${name}`], perkText(name), perkHelp(RULES, name)];
  if (isFound(save, name)) return { art, title, note };
  if (parents) {
    const [first, second] = parents
      .filter((parent) => isFound(save, parent))
      .map((parent) => perkText(parent));
    if (first && second)
      return { art: paleArt(art), title, note: t('collection.hold-both', { first, second }) };
    return unknown(first ? t('collection.half-known', { first }) : t('collection.fusion'));
  }
  const steps = stepsToOpen(RULES, save, name);
  return steps === 0
    ? { art: paleArt(art), title, note: t('collection.open') }
    : unknown(t('collection.locked', { count: steps }));
}

function guardianSticker(name: GuardianName, save: Save): Omit<Sticker, 'name'> {
  const art = guardianPortrait(name);
  return isFound(save, name)
    ? { art, title: viewText(`guardian.${name}`), note: t('collection.beaten') }
    : { ...unknown(t('collection.guardian')), art: paleArt(art) };
}
