// Every mode that the page can show, in the order of the records.
import { ICONS } from '../../../assets/art/interface.ts';
import type { RunSpec } from '../../engine/replay/replay.ts';
import type { Mode } from '../../entities/catalog.ts';
import { CLIMB_TOTALS } from '../../entities/climb/totals.ts';
import { DAILY_TABLE, DAILY_TOTALS } from '../../entities/daily/totals.ts';
import type { ModeUi } from '../runner/mode-ui.ts';
import { t } from '../text/common.ts';
import { BREAKTHROUGH_LISTING } from './breakthrough/listing.ts';
import { BRICKS_LISTING } from './bricks/listing.ts';
import { ARCADE_LISTING, CLASSIC_LISTING, DUEL_LISTING } from './climb/listing.ts';
import type { Listing } from './listing.ts';
import { tableOf } from '../../entities/progress/totals.ts';

const MODES: Readonly<Record<Mode, Listing>> = {
  arcade: ARCADE_LISTING,
  breakthrough: BREAKTHROUGH_LISTING,
  classic: CLASSIC_LISTING,
  bricks: BRICKS_LISTING,
  duel: DUEL_LISTING,
};

export const MODE_NAMES = Object.keys(MODES) as Mode[];

/** What Play starts. */
export const DEFAULT_MODE: Mode = 'arcade';

const isMode = (name: string): name is Mode => Object.hasOwn(MODES, name);

export const loadMode = async (name: string): Promise<ModeUi | undefined> =>
  isMode(name) ? MODES[name].load() : undefined;

/** The Daily has a button and a table of its own, as a mode does. */
export type ListingName = Mode | 'daily';

const { arcade, breakthrough, ...others } = MODES;

export const LISTINGS: Readonly<Record<ListingName, Listing>> = {
  arcade,
  breakthrough,
  daily: {
    ...arcade,
    title: () => t('mode.daily'),
    colour: 'blue',
    picture: ICONS['mode-daily'],
    home: { to: 'daily' },
    totals: DAILY_TOTALS,
    table: DAILY_TABLE,
    formerTables: [{ table: 'daily', rules: 1, title: () => t('mode.daily-1'), totals: CLIMB_TOTALS }],
  },
  ...others,
};

export const LISTING_NAMES = Object.keys(LISTINGS) as ListingName[];

/** Those that have a table of scores. */
export const RANKED_NAMES = LISTING_NAMES.filter((name) => LISTINGS[name].totals.length > 0);

export const listingNameOf = ({ mode, daily }: Pick<RunSpec, 'mode' | 'daily'>): ListingName =>
  daily ? 'daily' : isMode(mode) ? mode : DEFAULT_MODE;

/** A table of scores, and what the screens need to show it. */
export interface ScoreTable extends Pick<Listing, 'colour' | 'picture' | 'totals'> {
  readonly name: ListingName;
  readonly isSlow: boolean;
  /** Its key in the save. */
  readonly table: string;
  /** Such as "Slow Arcade". */
  readonly title: string;
}

/** That of the newest rules, unless `rules` are earlier ones with a table of their own. */
export function scoreTable(name: ListingName, isSlow = false, rules?: number): ScoreTable {
  const listing = LISTINGS[name];
  const {
    colour,
    picture,
    totals,
    table = name,
    title,
  } = { ...listing, ...listing.formerTables?.find((former) => former.rules === rules) };
  return {
    name,
    isSlow,
    colour,
    picture,
    totals,
    table: tableOf(table, isSlow),
    title: isSlow ? t('mode.slow', { title: title() }) : title(),
  };
}

/** Every table at the player's speed, and then those of the other speed or of earlier rules that are in `used`. */
export function scoreTables(isSlow: boolean, used: Readonly<Record<string, unknown>>): ScoreTable[] {
  const former = (isSlow: boolean): ScoreTable[] =>
    RANKED_NAMES.flatMap(
      (name) => LISTINGS[name].formerTables?.map(({ rules }) => scoreTable(name, isSlow, rules)) ?? [],
    );
  const others = [
    ...former(isSlow),
    ...RANKED_NAMES.map((name) => scoreTable(name, !isSlow)),
    ...former(!isSlow),
  ];
  return [
    ...RANKED_NAMES.map((name) => scoreTable(name, isSlow)),
    ...others.filter(({ table }) => table in used),
  ];
}
