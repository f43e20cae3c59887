// What the purse buys. None of it changes a rule.
import { balanceOf } from './purse.ts';
import { withPicks, withPurse, type Save } from './save.ts';

/** Cheapest first. Saves hold the names, so none is changed or taken away. A price may change. */
const ROWS = [
  { name: 'bubbles', kind: 'trail', price: 60 },
  { name: 'toadstool', kind: 'look', price: 80 },
  { name: 'jotter', kind: 'paper', price: 90 },
  { name: 'squiggle', kind: 'trail', price: 100 },
  { name: 'cat', kind: 'look', price: 120 },
  { name: 'picnic', kind: 'paper', price: 130 },
  { name: 'leaves', kind: 'trail', price: 140 },
  { name: 'sundae', kind: 'look', price: 160 },
  { name: 'score', kind: 'paper', price: 170 },
  { name: 'melody', kind: 'trail', price: 180 },
  { name: 'shark', kind: 'look', price: 200 },
  { name: 'airmail', kind: 'paper', price: 210 },
  { name: 'robot', kind: 'look', price: 230 },
  { name: 'butterflies', kind: 'trail', price: 240 },
  { name: 'waves', kind: 'paper', price: 260 },
  { name: 'viking', kind: 'look', price: 280 },
  { name: 'lightning', kind: 'trail', price: 300 },
  { name: 'comic', kind: 'paper', price: 320 },
  { name: 'unicorn', kind: 'look', price: 350 },
  { name: 'watercolour', kind: 'paper', price: 380 },
  { name: 'blaze', kind: 'trail', price: 400 },
  { name: 'astronaut', kind: 'look', price: 450 },
  { name: 'treasure', kind: 'paper', price: 500 },
  { name: 'rainbow', kind: 'trail', price: 600 },
  { name: 'dragon', kind: 'look', price: 750 },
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
