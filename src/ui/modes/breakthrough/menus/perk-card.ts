// A perk on offer, after a wall or in a shop.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import type { Colour } from '../../../../../assets/art/palette.ts';
import type { KeyPress } from '../../../../engine/host/input/keyboard.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { PerkName, Rarity } from '../../../../entities/breakthrough/kinds.ts';
import { isFound } from '../../../../entities/breakthrough/progress.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { tile } from '../../../widgets/buttons.ts';
import {
  badged,
  column,
  gap,
  picture,
  row,
  unzoomed,
  type Block,
  type Content,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { LEFT, marked } from '../../../widgets/widgets.ts';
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
  readonly action: () => void;
  /** Its tag, and the same in words for a screen reader. */
  readonly price?: { readonly tag: Block; readonly spoken: string };
}

/** Presses are ignored at first, because the player is still steering when a menu opens. */
export const GUARD_MS = 500;

const COLOURS: Readonly<Record<Rarity, Colour>> = { common: 'white', rare: 'blue', epic: 'yellow' };

/** The index, from 0, that a number key stands for. */
export const digitOf = ({ code }: KeyPress): number => Number(/^Digit(\d)$/.exec(code)?.[1]) - 1;

export function perkCard({ game, save }: Offer, { name, number, action, price }: Card): Block {
  const { rarity = 'common', parents } = game.rules.perks[name] ?? {};
  const fusion = fusionWith(game, name);
  const copies = copiesOf(game, name);
  const title = perkTitle(name, copies + 1);
  const help = parents && copies > 0 ? perkText('fusion.again') : perkHelp(game.rules, name);
  const hint =
    fusion && t('card.fuses', { partner: perkText(fusion.partner), fusion: perkText(fusion.name) });
  const spoken = [t('card.spoken', { perk: title, help }), hint, price?.spoken].filter(Boolean).join(' ');
  const colour = parents ? 'violet' : COLOURS[rarity];
  const isNew = game.rules.notebook !== undefined && !isFound(save, name) && !game.perks.includes(name);
  const face = row(
    gap(8),
    picture(PERK_ART[`perk-${name}`], 80),
    gap(10),
    column(row(label(title, 36, LEFT), fusion && fusionHint(fusion)), label(help, 25, LEFT)),
    gap(6),
    price?.tag,
  );
  const badge = isNew && unzoomed(marked('green', label(t('card.new'), 20)));
  return badged(
    tile({ name: `perk-${number}`, label: title, spoken, colour, action }, 106, face),
    'left',
    badge,
  );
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
function fusionHint({ name, partner, isPartnerHeld }: Fusion): Content {
  return [partner, name].map((perk, index) => {
    const art = PERK_ART[`perk-${perk}`];
    return [
      label(index === 0 ? '+' : '=', 28, { colour: isPartnerHeld ? 'ink' : 'faded' }),
      picture(isPartnerHeld ? art : paleArt(art, 0.55), 40),
    ];
  });
}
