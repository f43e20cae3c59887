import type { PerkName } from '../../kinds.ts';
import { perkTable, type Perk } from '../../perks/kit.ts';
import { PERKS_1 } from '../v1/perks.ts';
import { FUSIONS_2 } from './fusions.ts';

const kept = (...names: PerkName[]): Perk[] => PERKS_1.filter(({ name }) => names.includes(name));

export const PERKS_2 = perkTable({
  common: kept(
    'quick-return',
    'heavy-ball',
    'piercing-header',
    'big-head',
    'ball-magnet',
    'springy-floor',
    'blotter',
  ),
  rare: kept('extra-ball', 'split-header', 'explosive-landing', 'chain-lightning', 'spare-heart'),
  epic: FUSIONS_2,
});
