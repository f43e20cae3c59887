import { ICONS } from '../../../../assets/art/interface.ts';
import { BRICKS_TOTALS, HEAT_TABLE } from '../../../entities/bricks/totals.ts';
import { t } from '../../text/common.ts';
import { caps, commonKeys, steerCaps, type Listing } from '../listing.ts';

export const BRICKS_LISTING: Listing = {
  title: () => t('mode.bricks'),
  colour: 'pink',
  picture: ICONS['mode-bricks'],
  totals: BRICKS_TOTALS,
  table: HEAT_TABLE,
  formerTables: [{ table: 'bricks', rules: 1, title: () => t('mode.bricks-1'), totals: BRICKS_TOTALS }],
  home: { to: 'levels' },
  keys: (keys) => [
    [t('keys.paddle'), t('keys.mouse'), ...steerCaps(keys).slice(0, 2)],
    [t('keys.serve'), ...caps(keys.fire[0]), t('keys.click')],
    [t('keys.split'), ...caps(keys.use[0]), t('keys.right-click')],
    ...commonKeys(keys),
  ],
  load: async () => (await import('./bricks-ui.ts')).BRICKS_UI,
};
