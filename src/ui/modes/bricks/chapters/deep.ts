import { DEPTHS } from '../../../../../assets/art/themes/sea/depths.ts';
import { SEA_TUNE } from '../../../../../assets/sounds/themes/sea.ts';
import { chapterScene } from './chapter-scene.ts';

export const SCENE = chapterScene(
  {
    art: DEPTHS,
    backdrop: [
      { every: 64, pieces: ['swell'], place: 'across', alpha: 0.6, sway: 14 },
      {
        every: 250,
        pieces: ['whale', 'shoal', 'submarine', 'shoal'],
        scale: [1.2, 1.7],
        tint: 0x2a8f9e,
        alpha: 0.18,
        drift: 12,
      },
      {
        every: 210,
        pieces: ['kelp'],
        place: 'sides',
        scale: [1.2, 1.7],
        tint: 0x1f9466,
        alpha: 0.3,
        sway: 6,
      },
    ],
    tune: SEA_TUNE,
  },
  [0, 1, 3, 4, 6],
);
