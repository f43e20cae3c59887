import type { Theme } from '../../theme.ts';
import { BLUEPRINT } from './blueprint/theme.ts';
import { MEADOW } from './meadow/theme.ts';
import { NIGHT } from './night/theme.ts';
import { NOTEBOOK } from './notebook/theme.ts';
import { SEA } from './sea/theme.ts';
import { SKY } from './sky/theme.ts';
import { SNOW } from './snow/theme.ts';
import { SPACE } from './space/theme.ts';

/** In the order of `CHAPTER_NAMES`. The seed's order of worlds depends on this one. */
export const THEMES: readonly [Theme, ...Theme[]] = [
  NOTEBOOK,
  MEADOW,
  SKY,
  BLUEPRINT,
  NIGHT,
  SPACE,
  SEA,
  SNOW,
];
