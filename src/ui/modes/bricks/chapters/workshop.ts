import { BLUEPRINT_PLANS } from '../../../../../assets/art/themes/blueprint/plans.ts';
import { BLUEPRINT_TUNE } from '../../../../../assets/sounds/themes/blueprint.ts';
import { chapterScene } from './chapter-scene.ts';

const PENCIL = 0x3f74b8;

export const SCENE = chapterScene(
  {
    art: BLUEPRINT_PLANS,
    backdrop: [
      {
        every: 250,
        pieces: ['patent', 'clockwork', 'airship', 'truss-bridge'],
        scale: [1.3, 1.6],
        tint: PENCIL,
        alpha: 0.3,
      },
      { every: 430, pieces: ['pipework'], place: 'sides', scale: [1.1, 1.3], tint: PENCIL, alpha: 0.3 },
    ],
    tune: BLUEPRINT_TUNE,
  },
  [0, 1, 2, 3, 6],
);
