import { doneCount } from '../../../../entities/progress/missions.ts';
import type { Save } from '../../../../entities/progress/save.ts';
import { isBought, PLAIN, WARES, type Ware, type WareKind } from '../../../../entities/progress/wares.ts';
import { t as purseText } from '../../../text/purse.ts';
import { looksOf } from '../looks.ts';
import { t } from './text.ts';

/** The last has the looks that missions open. */
export const SHELVES = ['look', 'trail', 'paper', 'prize'] as const;
export type Shelf = (typeof SHELVES)[number];

/** Something to try on. */
export interface Article {
  readonly name: string;
  readonly kind: WareKind;
  readonly title: string;
  /** While it has yet to be bought. */
  readonly forSale?: Ware;
  /** While it has yet to be won. */
  readonly missions?: { readonly needed: number; readonly left: number };
}

export const isOwned = ({ forSale, missions }: Article): boolean => !forSale && !missions;

export function articlesOn(shelf: Shelf, save: Save): Article[] {
  if (shelf === 'prize')
    return looksOf(save).map(({ name, title, needs, isLocked }) => ({
      name,
      kind: 'look',
      title,
      missions: isLocked ? { needed: needs, left: needs - doneCount(save) } : undefined,
    }));
  const wares = WARES.filter(({ kind }) => kind === shelf).map((ware) => ({
    name: ware.name,
    kind: shelf,
    title: purseText(`ware.${ware.name}`),
    forSale: isBought(save, ware) ? undefined : ware,
  }));
  return shelf === 'look' ? wares : [{ name: PLAIN[shelf], kind: shelf, title: t(PLAIN[shelf]) }, ...wares];
}
