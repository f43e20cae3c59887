import { SKY_BACKDROP } from '../../../../../assets/art/themes/sky/backdrop.ts';
import { SKY_TUNE } from '../../../../../assets/sounds/themes/sky.ts';
import { chapterScene } from './chapter-scene.ts';

export const SCENE = chapterScene(
  {
    art: SKY_BACKDROP,
    backdrop: [
      { every: 210, pieces: ['cloud-bank', 'cloud-bank', 'flock'], scale: [1.4, 2.2], alpha: 0.6, drift: 5 },
      { every: 350, pieces: ['bunting'], place: 'across', scale: [1.3, 1.3], alpha: 0.4, sway: 5 },
      { every: 430, pieces: ['kite-red', 'kite-green'], place: 'sides', alpha: 0.45, sway: 8 },
    ],
    tune: SKY_TUNE,
  },
  [0, 1, 2, 3, 6],
);
