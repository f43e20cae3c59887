import { MEADOW_BACKDROP } from '../../../../../assets/art/themes/meadow/backdrop.ts';
import { MEADOW_TUNE } from '../../../../../assets/sounds/themes/meadow.ts';
import { chapterScene } from './chapter-scene.ts';

export const SCENE = chapterScene(
  {
    art: MEADOW_BACKDROP,
    backdrop: [
      { every: 260, pieces: ['fern', 'dandelion', 'bluebells'], scale: [1.2, 1.7], alpha: 0.3, sway: 4 },
      { every: 170, pieces: ['grass'], place: 'walls', scale: [0.8, 1.1], alpha: 0.45, sway: 3 },
      { every: 330, pieces: ['daisy', 'poppy', 'cornflower'], place: 'sides', alpha: 0.45, sway: 5 },
    ],
    tune: MEADOW_TUNE,
  },
  [0, 1, 2, 4, 6],
);
