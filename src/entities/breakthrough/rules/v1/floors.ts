// The platforms of an arena, as a pattern of the climb.
import type { Pattern, PlacedPlatform } from '../../../climb/rules/pattern.ts';

type Kind = PlacedPlatform[0];

/** Four platforms leave gaps too narrow to fall through. Null leaves one out. */
const across = (...kinds: (Kind | null)[]): PlacedPlatform[] =>
  [68, 203, 337, 472].flatMap((x, place): PlacedPlatform[] => {
    const kind = kinds[place];
    return kind ? [[kind, x]] : [];
  });

const WHOLE = across('normal', 'normal', 'normal', 'normal');

/** Each comes from the wall of that number on. */
export const FLOORS: readonly { readonly from: number; readonly platforms: readonly PlacedPlatform[] }[] = [
  { from: 1, platforms: WHOLE },
  { from: 4, platforms: across('normal', 'normal', null, 'normal') },
  { from: 6, platforms: across('normal', 'disappearing', 'normal', 'normal') },
  { from: 7, platforms: across('normal', 'broken', 'normal', 'countdown') },
  { from: 9, platforms: across('disappearing', 'normal', 'disappearing', 'normal') },
  { from: 12, platforms: across('normal', null, 'normal', 'thorn') },
];

/** Two steps lead up to the floor. The upper ones also catch a hopper that drops through it. */
export const arenaPattern = (floor: readonly PlacedPlatform[], height: number): Pattern => ({
  name: 'arena',
  fromHeight: 0,
  tiers: [
    { gap: 120, platforms: [['normal', 270]] },
    {
      gap: 130,
      platforms: [
        ['normal', 135],
        ['normal', 405],
      ],
    },
    { gap: 120, platforms: floor },
    { gap: height, platforms: WHOLE },
  ],
});
