import { SEA_ART } from '../../../../../../assets/art/themes/sea/index.ts';
import { SEA_SOUNDS, SEA_TUNE } from '../../../../../../assets/sounds/themes/sea.ts';
import messages from '../../../../../../assets/text/en/world-sea.json';
import { translator } from '../../../../text/translator.ts';
import { looped } from '../../../../views/animation.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { drawArm, drawEel, drawOctopus, drawPuffer } from './creatures.ts';
import { Water } from './water.ts';

const t = translator(messages);

const WATER = 0x8fdcd2;
const SHADOWS = 0x1d7f8f;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  // Its ruling is the backdrop's swell.
  paper: { paper: WATER, ruling: WATER, margin: WATER, rowHeight: 960, pen: 0x1b5f78, accent: 'yellow' },
  art: SEA_ART,
  backdrop: [
    { speed: 1, every: 64, pieces: ['swell'], place: 'across', alpha: 0.3, sway: 14 },
    {
      speed: 0.2,
      every: 290,
      pieces: ['whale', 'shoal', 'submarine', 'shoal'],
      scale: [1.3, 1.9],
      tint: SHADOWS,
      alpha: 0.26,
      drift: 12,
    },
    {
      speed: 0.55,
      every: 210,
      pieces: ['kelp'],
      place: 'sides',
      scale: [1.4, 2],
      tint: 0x1f9466,
      alpha: 0.45,
      sway: 6,
    },
    { speed: 0.7, every: 110, pieces: ['fizz'], scale: [0.4, 1], alpha: 0.7, fall: -70, sway: 12 },
  ],
  platforms: {
    normal: { frame: 'coral' },
    disappearing: { frame: 'shell', fades: true },
    broken: { frame: 'fishbone', halves: ['fishbone-left', 'fishbone-right'], colour: 'white' },
    moving: {
      frame: 'turtle-0',
      draw(batch, { x, previousX }, pose, brush) {
        pose.frame = looped(['turtle-0', 'turtle-1'], brush.moment.seconds, 3);
        if (x < previousX) pose.scaleX *= -1;
        drawPose(batch, pose, brush);
      },
    },
    bubble: {
      frame: 'air-bubble',
      off: 'air-bubble',
      colour: 'white',
      hidesWake: true,
      draw(batch, { id, isOff }, pose, brush) {
        const quiver = 0.05 * Math.sin(brush.moment.seconds * (isOff ? 14 : 4) + id);
        const size = isOff ? 1.1 : 0.85;
        pose.scaleX *= size + quiver;
        pose.scaleY *= size - quiver;
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    puffer: {
      idle: ['puffer-0', 'puffer-1'],
      winding: ['puffer-gulping'],
      acting: ['puffer-gulping'],
      dead: 'puffer-dead',
      facesLeft: true,
      hidesAim: true,
      colour: 'yellow',
      call: SEA_SOUNDS.gurgle,
      sounds: { winding: SEA_SOUNDS.gulping, acting: SEA_SOUNDS.puff },
      ending: () => t('end.puffer'),
      draw: drawPuffer,
    },
    eel: {
      idle: ['eel-0', 'eel-1'],
      winding: ['eel-charged'],
      acting: ['eel-charged'],
      dead: 'eel-dead',
      facesLeft: true,
      colour: 'violet',
      call: SEA_SOUNDS.gurgle,
      sounds: { winding: SEA_SOUNDS.humming, acting: SEA_SOUNDS.zap },
      ending: () => t('end.eel'),
      draw: drawEel,
    },
    octopus: {
      idle: ['octopus'],
      winding: ['octopus-cross'],
      acting: ['octopus-cross'],
      hidesAim: true,
      isBehind: true,
      colour: 'red',
      call: SEA_SOUNDS.gurgle,
      sounds: { winding: SEA_SOUNDS.gurgle },
      ending: () => t('end.octopus'),
      draw: drawOctopus,
    },
  },
  attacks: { arm: { reel: ['arm'], showsEarly: true, sound: SEA_SOUNDS.lash, draw: drawArm } },
  tune: SEA_TUNE,
  effects: (brush) => new Water(brush),
});
