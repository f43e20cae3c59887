// The platforms of an arena.
import type { PlacedPlatform } from '../../../climb/index.ts';
import type { BreakthroughRules, Floor } from '../breakthrough-rules.ts';

type Kind = PlacedPlatform[0];

/** Four platforms leave gaps too narrow to fall through. Null leaves one out. */
export const across = (...kinds: (Kind | null)[]): PlacedPlatform[] =>
  [68, 203, 337, 472].flatMap((x, place): PlacedPlatform[] => {
    const kind = kinds[place];
    return kind ? [[kind, x]] : [];
  });

export const WHOLE_FLOOR_1 = across('normal', 'normal', 'normal', 'normal');

export const FLOORS_1: readonly Floor[] = [
  { from: 1, platforms: WHOLE_FLOOR_1 },
  { from: 4, platforms: across('normal', 'normal', null, 'normal') },
  { from: 6, platforms: across('normal', 'disappearing', 'normal', 'normal') },
  { from: 7, platforms: across('normal', 'broken', 'normal', 'countdown') },
  { from: 9, platforms: across('disappearing', 'normal', 'disappearing', 'normal') },
  { from: 12, platforms: across('normal', null, 'normal', 'thorn') },
];

/** Two steps lead up to the floor. The upper ones also catch a hopper that drops through it. */
export const APPROACH_1: BreakthroughRules['arena']['approach'] = {
  tiers: [
    { gap: 120, platforms: [['normal', 270]] },
    {
      gap: 130,
      platforms: [
        ['normal', 135],
        ['normal', 405],
      ],
    },
  ],
  gap: 120,
};
