import { ICONS } from '../../../../assets/art/interface.ts';
import { CLIMB_TOTALS } from '../../../entities/climb/totals.ts';
import type { Keys } from '../../../entities/progress/settings.ts';
import type { KeyList } from '../../shell/scene.ts';
import { t } from '../../text/common.ts';
import { caps, climbKeys, commonKeys, divingKeys, steerCaps, type Listing } from '../listing.ts';
import { withFirstScene } from './themes/scenes.ts';

export const ARCADE_LISTING: Listing = {
  title: () => t('mode.arcade'),
  colour: 'green',
  picture: ICONS['mode-arcade'],
  totals: CLIMB_TOTALS,
  keys: divingKeys,
  load: async () => (await withFirstScene(import('./climb-ui.ts'))).ARCADE_UI,
};

export const CLASSIC_LISTING: Listing = {
  title: () => t('mode.classic'),
  colour: 'yellow',
  picture: ICONS['mode-classic'],
  totals: CLIMB_TOTALS,
  keys: (keys) => climbKeys(keys),
  load: async () => (await import('./climb-ui.ts')).CLASSIC_UI,
};

const soloDuelKeys = (keys: Keys): KeyList => [
  [t('keys.steer'), ...steerCaps(keys)],
  [t('keys.dive'), ...caps(...keys.use)],
  [t('keys.throw'), ...caps(...keys.fire)],
];

const sharedDuelKeys = (keys: Keys): KeyList => [
  [t('keys.left-player'), ...caps(keys.left[1], keys.right[1])],
  [t('keys.right-player'), ...caps(keys.left[0], keys.right[0])],
  [t('keys.dive'), ...caps(keys.use[1], keys.use[0])],
  [t('keys.throw'), ...caps(keys.up[1], keys.up[0])],
];

export const DUEL_LISTING: Listing = {
  title: () => t('mode.duel'),
  colour: 'violet',
  picture: ICONS['mode-duel'],
  totals: [],
  home: { to: 'duel' },
  keys: (keys, start) => [...(start?.bot ? soloDuelKeys : sharedDuelKeys)(keys), ...commonKeys(keys)],
  load: async () => (await withFirstScene(import('./duel/duel-ui.ts'))).DUEL_UI,
};
