import { deepFreeze } from '../../../../engine/sim/clone.ts';
import type { BricksRules } from '../bricks-rules.ts';
import { BRICKS_1 } from '../v1/bricks.ts';
import { MACHINERY_2 } from './machinery.ts';

export const BRICKS_2 = deepFreeze<BricksRules>({
  ...BRICKS_1,
  version: 2,
  machinery: MACHINERY_2,
});
