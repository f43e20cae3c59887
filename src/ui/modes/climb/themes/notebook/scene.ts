import { NOTEBOOK_MONSTERS } from '../../../../../../assets/art/themes/notebook/monsters.ts';
import { NOTEBOOK_PAGE } from '../../../../../../assets/art/themes/notebook/page.ts';
import { CLIMB_SOUNDS } from '../../../../../../assets/sounds/climb.ts';
import { NOTEBOOK_SOUNDS, NOTEBOOK_TUNE } from '../../../../../../assets/sounds/themes/notebook.ts';
import messages from '../../../../../../assets/text/en/world-notebook.json';
import { translator } from '../../../../text/translator.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { NOTEBOOK } from '../../../../views/paper.ts';
import { DANGER_LOOKS } from '../../views/looks.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { RubbedPage } from './rubbed-page.ts';

const t = translator(messages);

/** Radians a second. */
const ROLL = 22;
const AFTERIMAGES = 3;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: { ...NOTEBOOK, pen: TINTS.faded, accent: 'yellow' },
  art: { ...NOTEBOOK_MONSTERS, ...NOTEBOOK_PAGE },
  backdrop: [
    {
      speed: 0.35,
      every: 210,
      pieces: [
        'doodle-0',
        'jotting',
        'doodle-3',
        'doodle-6',
        'doodle-1',
        'jotting',
        'doodle-4',
        'doodle-7',
        'doodle-5',
      ],
      scale: [0.95, 1.25],
    },
    {
      speed: 0.65,
      every: 430,
      pieces: ['pencil', 'note-yellow', 'clip', 'pencil', 'note-pink'],
      place: 'sides',
      alpha: 0.55,
    },
    { speed: 1, every: 60, pieces: ['binding'], place: 'left' },
  ],
  platforms: {},
  monsters: {
    scribble: {
      ...DANGER_LOOKS.scribble,
      winding: ['scribble-bristling-0', 'scribble-bristling-1'],
      acting: ['scribble-rolled'],
      resting: ['scribble-dizzy'],
      sounds: { winding: NOTEBOOK_SOUNDS.scribbling },
      ending: () => t('end.scribble'),
      draw(batch, { act, actShare, x, y, previousX, previousY }, pose, brush) {
        if (act === 'resting') pose.angle = 0.2 * (1 - actShare) * Math.sin(brush.moment.seconds * 9);
        if (act === 'acting') {
          pose.angle = (x > previousX ? -ROLL : ROLL) * brush.moment.seconds;
          for (let image = AFTERIMAGES; image > 0; image--) {
            const [atX, atY] = [pose.x - (x - previousX) * image * 6, pose.y - (y - previousY) * image * 6];
            const size = 1 - 0.17 * image;
            batch.draw(brush.frames[pose.frame], atX, atY, size, size, pose.angle + image, 0.4 / image);
          }
        }
        drawPose(batch, pose, brush);
      },
    },
    snapper: {
      ...DANGER_LOOKS.snapper,
      idle: ['armoured-0', 'armoured-1'],
      winding: ['armoured-loaded'],
      acting: ['armoured-shut'],
      sounds: { winding: NOTEBOOK_SOUNDS.ratchet, acting: NOTEBOOK_SOUNDS.staple },
      ending: () => t('end.snapper'),
    },
    eraser: {
      idle: ['eraser-0', 'eraser-1'],
      winding: ['eraser-puffed'],
      colour: 'pink',
      call: CLIMB_SOUNDS.rumble,
      ending: () => t('end.eraser'),
      draw(batch, { act }, pose, brush) {
        if (act !== 'winding') pose.angle += 0.12 * Math.sin(brush.moment.seconds * 16);
        drawPose(batch, pose, brush);
      },
    },
  },
  attacks: {
    staple: { reel: ['staple'], fit: 'heading' },
    crumb: { reel: ['crumb'], spin: 7 },
  },
  tune: NOTEBOOK_TUNE,
  effects: (brush) => new RubbedPage(brush),
});
