import { ICONS } from '../../../../assets/art/interface.ts';
import {
  BREAKTHROUGH_TOTALS,
  NOTEBOOK_TABLE,
  NOTEBOOK_TOTALS,
} from '../../../entities/breakthrough/totals.ts';
import { t } from '../../text/common.ts';
import { withFirstScene } from '../climb/themes/scenes.ts';
import { divingKeys, type Listing } from '../listing.ts';

export const BREAKTHROUGH_LISTING: Listing = {
  title: () => t('mode.breakthrough'),
  colour: 'orange',
  picture: ICONS['mode-breakthrough'],
  totals: NOTEBOOK_TOTALS,
  table: NOTEBOOK_TABLE,
  formerTables: [
    { table: 'breakthrough', rules: 1, title: () => t('mode.breakthrough-1'), totals: BREAKTHROUGH_TOTALS },
  ],
  keys: divingKeys,
  load: async () => (await withFirstScene(import('./breakthrough-ui.ts'))).BREAKTHROUGH_UI,
};
