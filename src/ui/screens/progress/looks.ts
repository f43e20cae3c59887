import type { OutfitName } from '../../../../assets/art/climb/outfits.ts';
import { doneCount } from '../../../entities/progress/missions.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { t } from '../../text/missions.ts';

/** The missions that each look needs. None is ever raised, or players would lose a look. */
const NEEDS: Readonly<Record<OutfitName, number>> = {
  classic: 0,
  sprout: 1,
  scholar: 3,
  party: 6,
  pirate: 10,
  bee: 14,
  hero: 19,
  wizard: 24,
  royal: 30,
};

export interface Look {
  readonly name: OutfitName;
  readonly title: string;
  readonly needs: number;
  readonly isLocked: boolean;
}

/** In the order that they unlock. */
export function looksOf(save: Save): Look[] {
  const done = doneCount(save);
  return (Object.keys(NEEDS) as OutfitName[]).map((name) => ({
    name,
    title: t(`look.${name}`),
    needs: NEEDS[name],
    isLocked: done < NEEDS[name],
  }));
}
