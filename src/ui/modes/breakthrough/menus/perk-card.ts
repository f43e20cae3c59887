// A perk on offer, after a wall or in a shop.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { buttonArt, highlightArt } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import type { KeyPress } from '../../../../engine/host/input/keyboard.ts';
import { box } from '../../../../engine/render/box.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName, Rarity } from '../../../../entities/breakthrough/kinds.ts';
import { isFound } from '../../../../entities/breakthrough/progress.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { button, centred, label, picture, type Widget } from '../../../widgets/menu/menu.ts';
import { perkHelp, t as perkText } from '../perk-text.ts';
import { copiesOf, perkTitle } from './build.ts';
import { t } from './text.ts';

/** What each of the game's own menus is given. */
export interface Offer {
  readonly game: BreakthroughGame;
  readonly save: Save;
  readonly choose: (index: number) => void;
  readonly pause: () => void;
}

interface Card {
  readonly name: PerkName;
  /** From 1. */
  readonly number: number;
  readonly y: number;
  readonly action: () => void;
  /** In words, for a screen reader. The right end of the card is kept clear for its tag. */
  readonly price?: string;
}

/** Presses are ignored at first, because the player is still steering when a menu opens. */
export const GUARD_MS = 500;
export const CARD = { width: 500, height: 104, pitch: 106, priceRoom: 104 };

const COLOURS: Readonly<Record<Rarity, Colour>> = { common: 'white', rare: 'blue', epic: 'yellow' };

/** The index, from 0, that a number key stands for. */
export const digitOf = ({ code }: KeyPress): number => Number(/^Digit(\d)$/.exec(code)?.[1]) - 1;

export function perkCard({ game, save }: Offer, { name, number, y, action, price }: Card): Widget[] {
  const { rarity = 'common', parents } = game.rules.perks[name] ?? {};
  const place = centred(y, CARD.width, CARD.height);
  const { x } = place;
  const right = x + CARD.width - 22 - (price ? CARD.priceRoom : 0);
  const fusion = fusionWith(game, name);
  const copies = copiesOf(game, name);
  const title = perkTitle(name, copies + 1);
  const help = parents && copies > 0 ? perkText('fusion.again') : perkHelp(game.rules, name);
  const hint =
    fusion && t('card.fuses', { partner: perkText(fusion.partner), fusion: perkText(fusion.name) });
  const spoken = [t('card.spoken', { perk: title, help }), hint, price].filter(Boolean).join(' ');
  const face = buttonArt(CARD.width, CARD.height, parents ? 'violet' : COLOURS[rarity]);
  const isNew = game.rules.notebook !== undefined && !isFound(save, name) && !game.perks.includes(name);
  const badge = box(x + 4, y + 2, 58, 28);
  return [
    button(place, { name: `perk-${number}`, label: title, spoken, face, action }),
    picture(box(x + 24, y + 11, 80, 80), PERK_ART[`perk-${name}`]),
    label(box(x + 116, y + 8, right - x - 116 - (fusion ? 130 : 0), 48), title, 38, { align: 'left' }),
    label(box(x + 116, y + 52, right - x - 116, 38), help, 26, { align: 'left' }),
    ...(fusion ? fusionHint(right - 116, y + 13, fusion) : []),
    ...(isNew
      ? [picture(badge, highlightArt(badge.width, badge.height, 'green')), label(badge, t('card.new'), 22)]
      : []),
  ];
}

interface Fusion {
  readonly name: PerkName;
  readonly partner: PerkName;
  readonly isPartnerHeld: boolean;
}

/** The fusion that `perk` is a parent of, unless that is held already. */
function fusionWith({ rules, perks }: BreakthroughGame, perk: PerkName): Fusion | undefined {
  const fusion = Object.values(rules.perks).find(
    ({ name, parents }) => parents?.includes(perk) && !perks.includes(name),
  );
  const partner = fusion?.parents?.find((parent) => parent !== perk);
  return fusion && partner && { name: fusion.name, partner, isPartnerHeld: perks.includes(partner) };
}

/** "+ partner = fusion" in pictures, which are pale until the partner is held. */
function fusionHint(x: number, y: number, { name, partner, isPartnerHeld }: Fusion): Widget[] {
  return [partner, name].flatMap((perk, index) => {
    const art = PERK_ART[`perk-${perk}`];
    return [
      label(box(x + index * 58, y, 18, 38), index === 0 ? '+' : '=', 28, {
        colour: isPartnerHeld ? 'ink' : 'faded',
      }),
      picture(box(x + index * 58 + 18, y, 40, 40), isPartnerHeld ? art : paleArt(art, 0.55)),
    ];
  });
}
