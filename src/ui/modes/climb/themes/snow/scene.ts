import { SNOW_BACKDROP } from '../../../../../../assets/art/themes/snow/backdrop.ts';
import { SNOW_MONSTERS } from '../../../../../../assets/art/themes/snow/monsters.ts';
import { SNOW_PLATFORMS } from '../../../../../../assets/art/themes/snow/platforms.ts';
import { CLIMB_SOUNDS } from '../../../../../../assets/sounds/climb.ts';
import { SNOW_SOUNDS, SNOW_TUNE } from '../../../../../../assets/sounds/themes/snow.ts';
import messages from '../../../../../../assets/text/en/world-snow.json';
import { DRIPS, ICICLE } from '../../../../../entities/climb/rules/v2/themes/snow/platforms.ts';
import { translator } from '../../../../text/translator.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawWrapped } from '../../../../views/wrapped.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { drawAvalanche, drawLane, SnowSpray } from './snowfall.ts';

const t = translator(messages);

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: {
    paper: 0xd3d9f2,
    ruling: 0xdde2f7,
    margin: TINTS.white,
    rowHeight: 60,
    columnWidth: 60,
    pen: 0x555f9c,
    accent: 'blue',
  },
  art: { ...SNOW_PLATFORMS, ...SNOW_MONSTERS, ...SNOW_BACKDROP },
  backdrop: [
    { speed: 0.15, every: 300, pieces: ['peaks'], scale: [1.8, 2.5], alpha: 0.55 },
    { speed: 0.3, every: 26, pieces: ['fleck'], scale: [0.5, 1], alpha: 0.8, fall: 40, sway: 12 },
    {
      speed: 0.5,
      every: 420,
      pieces: ['pines', 'pines', 'cabin'],
      place: 'sides',
      scale: [1.15, 1.5],
      alpha: 0.65,
    },
    { speed: 0.75, every: 95, pieces: ['flake', 'fleck'], scale: [0.7, 1.2], alpha: 0.9, fall: 85, sway: 26 },
  ],
  platforms: {
    normal: { frame: 'log', sound: SNOW_SOUNDS.crunch },
    disappearing: { frame: 'powder', fades: true },
    ice: { frame: 'slab', colour: 'blue', sound: SNOW_SOUNDS.skid, hidesWake: true },
    eave: {
      frame: 'eave',
      colour: 'violet',
      sound: SNOW_SOUNDS.crunch,
      draw(batch, eave, pose, brush) {
        if (eave.behaviours.stateOf(DRIPS)?.hasIcicle)
          batch.draw(brush.frames.icicle, pose.x, pose.y - (eave.height + ICICLE.height) / 2);
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    penguin: {
      idle: ['penguin-0', 'penguin-1'],
      winding: ['penguin-flapping', 'penguin-1'],
      acting: ['penguin-sliding'],
      dead: 'penguin-dead',
      colour: 'ink',
      facesLeft: true,
      hidesAim: true,
      call: SNOW_SOUNDS.honk,
      sounds: { winding: SNOW_SOUNDS.honk, acting: SNOW_SOUNDS.skid },
      ending: () => t('end.penguin'),
      draw(batch, penguin, pose, brush) {
        drawLane(batch, penguin, brush);
        if (penguin.act === 'acting') pose.angle = 0;
        drawWrapped(pose.x, penguin.width, (x) => {
          pose.x = x;
          drawPose(batch, pose, brush);
        });
      },
    },
    snowman: {
      idle: ['snowman-0', 'snowman-1'],
      winding: ['snowman-aiming'],
      acting: ['snowman-bare'],
      dead: 'snowman-dead',
      colour: 'white',
      facesLeft: true,
      call: CLIMB_SOUNDS.growl,
      sounds: { acting: SNOW_SOUNDS.whirr },
      ending: () => t('end.snowman'),
    },
    icicle: { idle: ['icicle'], colour: 'blue', call: SNOW_SOUNDS.tinkle, ending: () => t('end.icicle') },
    avalanche: {
      idle: ['avalanche-glaring'],
      isBehind: true,
      winding: ['avalanche-roaring'],
      acting: ['avalanche-roaring'],
      colour: 'white',
      hidesAim: true,
      call: SNOW_SOUNDS.roar,
      sounds: { winding: SNOW_SOUNDS.roar, acting: SNOW_SOUNDS.tumble },
      ending: () => t('end.avalanche'),
      draw: drawAvalanche,
    },
  },
  attacks: {
    icicle: { reel: ['icicle-loose'], showsEarly: true, sound: SNOW_SOUNDS.tinkle },
    'top-hat': { reel: ['top-hat'], spin: 13 },
    snowball: { reel: ['snowball'], spin: 6 },
  },
  tune: SNOW_TUNE,
  effects: (brush) => new SnowSpray(brush),
});
