import { ICONS } from '../../../../assets/art/interface.ts';
import { BREAKTHROUGH_TOTALS } from '../../../entities/breakthrough/totals.ts';
import { t } from '../../text/common.ts';
import { climbKeys, type Listing } from '../listing.ts';

export const BREAKTHROUGH_LISTING: Listing = {
  title: () => t('mode.breakthrough'),
  colour: 'orange',
  picture: ICONS['mode-breakthrough'],
  totals: BREAKTHROUGH_TOTALS,
  keys: climbKeys,
  load: async () => (await import('./breakthrough-ui.ts')).BREAKTHROUGH_UI,
};
