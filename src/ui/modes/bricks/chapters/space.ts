import { STAR_CHART } from '../../../../../assets/art/themes/space/chart.ts';
import { SPACE_TUNE } from '../../../../../assets/sounds/themes/space.ts';
import { chapterScene } from './chapter-scene.ts';

export const SCENE = chapterScene(
  {
    art: STAR_CHART,
    backdrop: [
      { every: 330, pieces: ['nebula'], scale: [3, 4.4], tint: 0xf09ad0, alpha: 0.35 },
      { every: 410, pieces: ['nebula'], scale: [2.6, 4], tint: 0x8fc8f5, alpha: 0.35 },
      {
        every: 170,
        pieces: ['dipper', 'galaxy', 'crown', 'astronaut'],
        scale: [1.1, 1.5],
        alpha: 0.8,
        drift: 3,
      },
    ],
    tune: SPACE_TUNE,
  },
  [0, 1, 3, 4, 6],
);
