import campaign from '../../../../assets/levels/campaign.json' with { type: 'json' };
import type { Level } from './level.ts';
import { readNative } from './native/read-native.ts';

/** Progress is saved by a level's name, so a released level keeps its name. */
export const CAMPAIGN: readonly Level[] = readNative({ value: campaign, lineOf: () => 1 }).levels;
