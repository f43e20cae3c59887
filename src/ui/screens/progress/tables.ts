import { tableOf } from '../../../entities/progress/totals.ts';
import { LISTINGS, RANKED_NAMES, titleOf, type ListingName } from '../../modes/catalog.ts';
import type { Listing } from '../../modes/listing.ts';

export interface TablePage extends Pick<Listing, 'colour' | 'picture' | 'totals'> {
  readonly name: ListingName;
  readonly isSlow: boolean;
  readonly table: string;
  readonly title: string;
}

/** Every table at the player's speed, and then those of the other speed that are in `used`. */
export function tablePages(isSlow: boolean, used: Readonly<Record<string, unknown>>): TablePage[] {
  const pagesAt = (isSlow: boolean) =>
    RANKED_NAMES.map((name) => ({
      ...LISTINGS[name],
      name,
      isSlow,
      table: tableOf(name, isSlow),
      title: titleOf(name, isSlow),
    }));
  return [...pagesAt(isSlow), ...pagesAt(!isSlow).filter(({ table }) => table in used)];
}
