import { SPACE_ALIENS } from '../../../../../../assets/art/themes/space/aliens.ts';
import { STAR_CHART } from '../../../../../../assets/art/themes/space/chart.ts';
import { SPACE_PLATFORMS } from '../../../../../../assets/art/themes/space/platforms.ts';
import { CLIMB_SOUNDS } from '../../../../../../assets/sounds/climb.ts';
import { SPACE_SOUNDS, SPACE_TUNE } from '../../../../../../assets/sounds/themes/space.ts';
import messages from '../../../../../../assets/text/en/world-space.json';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { RANK_HEIGHT, rankAround } from '../../../../../entities/climb/rules/v2/themes/space/mother-ship.ts';
import { translator } from '../../../../text/translator.ts';
import { looped } from '../../../../views/animation.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { Gravity } from './gravity.ts';

const t = translator(messages);

const CHALK = 0xe2d0fa;
const PLANETS = ['planet-0', 'planet-1', 'planet-2'] as const;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: {
    paper: 0x3a2260,
    ruling: 0x4b3079,
    margin: 0x4b3079,
    rowHeight: 180,
    columnWidth: 180,
    pen: CHALK,
    accent: 'green',
    glow: 0xb98cf0,
  },
  art: { ...SPACE_PLATFORMS, ...SPACE_ALIENS, ...STAR_CHART },
  backdrop: [
    { speed: 0.1, every: 430, pieces: ['nebula'], scale: [3.2, 4.6], tint: 0xe055b0, alpha: 0.24 },
    { speed: 0.14, every: 610, pieces: ['nebula'], scale: [2.6, 4], tint: 0x3fa8e8, alpha: 0.22 },
    { speed: 0.18, every: 24, pieces: ['starlight'], scale: [0.2, 0.6], tint: CHALK, alpha: 0.6 },
    {
      speed: 0.4,
      every: 330,
      pieces: ['dipper', 'galaxy', 'crown', 'astronaut', 'galaxy'],
      scale: [1.2, 1.6],
      tint: CHALK,
      alpha: 0.33,
      sway: 8,
    },
  ],
  platforms: {
    normal: { frame: 'moon-rock' },
    moving: { frame: 'satellite' },
    disappearing: { frame: 'stardust', fades: true },
    broken: { frame: 'junk', halves: ['junk-left', 'junk-right'], colour: 'orange' },
    planet: {
      frame: 'planet-0',
      draw(batch, { y }, pose, brush) {
        pose.frame = looped(PLANETS, y, 1);
        pose.angle = 0.05 * Math.sin(brush.moment.seconds * 1.5 + y);
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    puller: {
      idle: ['puller-0', 'puller-1'],
      winding: ['puller-straining'],
      acting: ['puller-straining'],
      dead: 'puller-dead',
      hidesAim: true,
      colour: 'green',
      call: CLIMB_SOUNDS.warble,
      sounds: { winding: SPACE_SOUNDS.charging, acting: SPACE_SOUNDS.pulling },
      ending: () => t('end.puller'),
    },
    blinker: {
      idle: ['blinker-0', 'blinker-1'],
      winding: ['blinker-shut'],
      dead: 'blinker-dead',
      colour: 'pink',
      call: CLIMB_SOUNDS.warble,
      sounds: { winding: SPACE_SOUNDS.opening, acting: SPACE_SOUNDS.blink },
      ending: () => t('end.blinker'),
      draw(batch, { act, actShare, target }, pose, brush) {
        if (target && (act === 'winding' || act === 'acting')) {
          const size = act === 'winding' ? Math.min(1.1, 0.4 + 2 * actShare) : 1.4 * (1 - actShare);
          batch.draw(brush.frames.portal, target.x, target.y, size, size, 6 * brush.moment.seconds);
        }
        // It thins to a line as it leaves.
        if (act === 'winding') pose.scaleX *= Math.min(1, 0.15 + 5 * (1 - actShare));
        drawPose(batch, pose, brush);
      },
    },
    invader: {
      idle: ['invader-0', 'invader-1'],
      dead: 'invader-dead',
      colour: 'green',
      call: SPACE_SOUNDS.marching,
      ending: () => t('end.invader'),
    },
    'mother-ship': {
      idle: ['mother-ship'],
      winding: ['mother-ship-open'],
      acting: ['mother-ship-open'],
      hidesAim: true,
      isBehind: true,
      colour: 'violet',
      call: CLIMB_SOUNDS.warble,
      sounds: { winding: SPACE_SOUNDS.klaxon, acting: SPACE_SOUNDS.marching },
      ending: () => t('end.mother-ship'),
      draw(batch, { act, actShare, target }, pose, brush) {
        drawPose(batch, pose, brush);
        if (act !== 'winding' || !target) return;
        const { frames, moment } = brush;
        const size = lerp(1.3, 0.9, actShare);
        for (const x of rankAround(target.x))
          batch.draw(
            frames.target,
            x,
            moment.cameraY + RANK_HEIGHT,
            size,
            size,
            2 * actShare,
            0.4 + actShare,
          );
      },
    },
  },
  attacks: {},
  tune: SPACE_TUNE,
  effects: (brush) => new Gravity(brush),
});
