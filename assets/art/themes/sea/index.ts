import { SEA_CREATURES } from './creatures.ts';
import { DEPTHS } from './depths.ts';
import { SEA_PLATFORMS } from './platforms.ts';

export const SEA_ART = { ...SEA_PLATFORMS, ...SEA_CREATURES, ...DEPTHS };
