import { MAX_SEED } from '../../engine/sim/random.ts';

export const freshSeed = (): number => Math.floor(Math.random() * (MAX_SEED + 1));
