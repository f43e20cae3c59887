// What the purse buys. None of it changes a rule.
import { balanceOf } from './purse.ts';
import { withPicks, withPurse, type Save } from './save.ts';

/** Cheapest first. Saves hold the names, so none is changed or taken away. A price may change. */
const ROWS = [
  { name: 'bubbles', kind: 'trail', price: 150 },
  { name: 'toadstool', kind: 'look', price: 200 },
  { name: 'jotter', kind: 'paper', price: 240 },
  { name: 'squiggle', kind: 'trail', price: 280 },
  { name: 'cat', kind: 'look', price: 320 },
  { name: 'picnic', kind: 'paper', price: 360 },
  { name: 'leaves', kind: 'trail', price: 400 },
  { name: 'sundae', kind: 'look', price: 440 },
  { name: 'score', kind: 'paper', price: 480 },
  { name: 'melody', kind: 'trail', price: 520 },
  { name: 'shark', kind: 'look', price: 560 },
  { name: 'airmail', kind: 'paper', price: 600 },
  { name: 'robot', kind: 'look', price: 650 },
  { name: 'butterflies', kind: 'trail', price: 700 },
  { name: 'waves', kind: 'paper', price: 750 },
  { name: 'viking', kind: 'look', price: 800 },
  { name: 'lightning', kind: 'trail', price: 850 },
  { name: 'comic', kind: 'paper', price: 900 },
  { name: 'unicorn', kind: 'look', price: 1000 },
  { name: 'watercolour', kind: 'paper', price: 1100 },
  { name: 'blaze', kind: 'trail', price: 1200 },
  { name: 'astronaut', kind: 'look', price: 1300 },
  { name: 'treasure', kind: 'paper', price: 1400 },
  { name: 'rainbow', kind: 'trail', price: 1600 },
  { name: 'dragon', kind: 'look', price: 2000 },
] as const;

export type Ware = (typeof ROWS)[number];
export type WareKind = Ware['kind'];
export type WareName<Kind extends WareKind = WareKind> = Extract<Ware, { kind: Kind }>['name'];

export const WARES: readonly Ware[] = ROWS;

/** The name of what is worn, of each kind. A save may name one that this release lacks. */
export type Attire = Readonly<Record<WareKind, string>>;

/** What every player starts with. */
export const PLAIN = { look: 'classic', trail: 'no-trail', paper: 'squared' } as const;

export const attireOf = ({ outfit, picks }: Save): Attire => ({
  look: outfit,
  trail: picks?.trail ?? PLAIN.trail,
  paper: picks?.paper ?? PLAIN.paper,
});

export const withWorn = (save: Save, kind: WareKind, name: string): Save =>
  kind === 'look' ? { ...save, outfit: name } : withPicks(save, { [kind]: name });

export const isBought = (save: Save, { name }: Ware): boolean => save.purse?.bought[name] !== undefined;

/** 0 once the purse holds its price. */
export const starsShort = (save: Save, { price }: Ware): number => Math.max(0, price - balanceOf(save));

/** Buys and wears it. It checks the save that it is given, so a second tap or another tab can't overspend. */
export function withPurchase(save: Save, ware: Ware): Save {
  if (isBought(save, ware) || starsShort(save, ware) > 0) return save;
  return withWorn(withPurse(save, { bought: { [ware.name]: ware.price } }), ware.kind, ware.name);
}

/** The one that the player is saving up for, or else the cheapest that is left. */
export function nextWare(save: Save): Ware | undefined {
  const left = WARES.filter((ware) => !isBought(save, ware));
  return left.find(({ name }) => name === save.picks?.wish) ?? left[0];
}
