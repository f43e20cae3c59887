// What the page knows of a mode before its code has loaded.
import type { Colour } from '../../../assets/art/palette.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { RunSpec } from '../../engine/replay/replay.ts';
import type { Key, Keys } from '../../entities/progress/settings.ts';
import type { Total } from '../../entities/progress/totals.ts';
import type { ModeUi } from '../runner/mode-ui.ts';
import type { Route } from '../shell/navigation.ts';
import type { KeyList } from '../shell/scene.ts';
import { t } from '../text/common.ts';
import { wordCap } from '../views/key-names.ts';

export interface FormerTable extends Pick<Listing, 'title' | 'totals'> {
  readonly table: string;
  readonly rules: number;
}

export interface Listing {
  readonly title: () => string;
  readonly colour: Colour;
  readonly picture: Drawing;
  /** With none, it has no table of scores. */
  readonly totals: readonly Total[];
  /** Of its newest rules. Its name by default. */
  readonly table?: string;
  /** The tables of earlier rules, which are shown where they hold a score. */
  readonly formerTables?: readonly FormerTable[];
  /** What its button on the start screen leads to, if not straight to a run. */
  readonly home?: Route;
  readonly keys: (keys: Keys, start: RunSpec['start']) => KeyList;
  readonly load: () => Promise<ModeUi>;
}

export const caps = (...keys: Key[]): string[] => keys.flatMap((key) => (key ? wordCap(key.cap) : []));

export const steerCaps = ({ left, right }: Keys): string[] => caps(left[0], right[0], left[1], right[1]);

export const commonKeys = (keys: Keys): KeyList => [
  [t('keys.pause'), t('keys.escape'), ...caps(...keys.pause)],
  [t('keys.sound'), ...caps(...keys.mute)],
];

export const divingKeys = (keys: Keys): KeyList => climbKeys(keys, [[t('keys.dive'), ...caps(...keys.use)]]);

export const climbKeys = (keys: Keys, more: KeyList = []): KeyList => [
  [t('keys.steer'), ...steerCaps(keys)],
  ...more,
  [t('keys.shoot'), ...caps(...keys.fire), t('keys.click')],
  [t('keys.shoot-up'), ...caps(...keys.up)],
  ...commonKeys(keys),
];
