// Every perk, fusion and guardian: those that have been found, and hints at the rest.
import { guardianPortrait } from '../../../../../assets/art/breakthrough/guardians.ts';
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { cardArt } from '../../../../../assets/art/interface.ts';
import { emptySlotArt, paleArt } from '../../../../../assets/art/notebook.ts';
import { box } from '../../../../engine/render/box.ts';
import type { Drawing } from '../../../../engine/render/drawing.ts';
import { GUARDIAN_NAMES, type GuardianName } from '../../../../entities/breakthrough/kinds.ts';
import type { PerkRow } from '../../../../entities/breakthrough/perks/kit.ts';
import { isFound, stepsToOpen } from '../../../../entities/breakthrough/progress.ts';
import { BREAKTHROUGH_2 as RULES } from '../../../../entities/breakthrough/rules/v2/breakthrough.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { Pager } from '../../../widgets/pager.ts';
import { backButton, heading } from '../../../widgets/widgets.ts';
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
/** Four rows above the fold and one below. */
const ROW_TOPS = [154, 235, 316, 397, 484];
const PER_PAGE = ACROSS * ROW_TOPS.length;
const NOTE = centred(580, 510, 170);

export function openCollection({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const pager = new Pager(nav.refresh);
  let chosen: string | undefined;
  const tile = ({ name, art, title }: Sticker, slot: number): Widget => {
    const place = box(20 + (slot % ACROSS) * 84, ROW_TOPS[Math.floor(slot / ACROSS)] ?? 0, SIDE, SIDE);
    const action = (): void => {
      chosen = name;
      nav.refresh();
    };
    return button(place, { name, label: title, face: art, action });
  };
  const menu = (): Menu => {
    const stickers = stickersOf(save.value);
    const found = stickers.filter(({ isFound }) => isFound).length;
    const arrows = pager.widgets(770, Math.ceil(stickers.length / PER_PAGE));
    const shown = stickers.slice(pager.page * PER_PAGE, (pager.page + 1) * PER_PAGE);
    const read = shown.find(({ name }) => name === chosen);
    return {
      name: 'collection',
      title: t('collection'),
      veiled: 'opaque',
      back: nav.back,
      widgets: [
        backButton(nav.back),
        ...heading(14, t('collection'), 'orange'),
        label(centred(108, 500, 42), t('collection.found', { found, count: stickers.length }), 30, {
          colour: 'faded',
        }),
        ...shown.map(tile),
        picture(NOTE, cardArt(NOTE.width, NOTE.height, 'white')),
        ...(read ? noteOn(read) : [label(NOTE, t('collection.pick'), 30, { colour: 'faded' })]),
        ...arrows,
      ],
    };
  };
  return () => ({ menu });
}

const noteOn = ({ art, title, note }: Sticker): Widget[] => [
  picture(box(38, NOTE.y + 36, 104, 104), art),
  label(box(154, NOTE.y + 24, 350, 48), title, 38, { align: 'left' }),
  label(box(154, NOTE.y + 70, 350, 80), note, 27, { align: 'left', colour: 'faded' }),
];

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
