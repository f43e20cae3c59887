import { MEADOW_BACKDROP } from '../../../../../../assets/art/themes/meadow/backdrop.ts';
import { MEADOW_MONSTERS } from '../../../../../../assets/art/themes/meadow/monsters.ts';
import { MUSHROOM_DROP, MEADOW_PLATFORMS } from '../../../../../../assets/art/themes/meadow/platforms.ts';
import { CLIMB_SOUNDS } from '../../../../../../assets/sounds/climb.ts';
import { MEADOW_SOUNDS, MEADOW_TUNE } from '../../../../../../assets/sounds/themes/meadow.ts';
import messages from '../../../../../../assets/text/en/world-meadow.json';
import {
  leanOf,
  TIPPED_TICKS,
  TIPS,
} from '../../../../../entities/climb/rules/v2/themes/meadow/platforms.ts';
import { translator } from '../../../../text/translator.ts';
import { smoothstep } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { FALLING } from '../../views/looks.ts';
import { drawPose, themeScene } from '../theme-scene.ts';
import { drawSwarm } from './swarm.ts';

const t = translator(messages);

/** Radians that a tipped leaf hangs at. */
const HANG = 1.15;

export const SCENE = themeScene({
  words: () => ({ title: t('title'), tip: t('tip'), finale: t('finale') }),
  paper: {
    paper: 0xf1f7dc,
    ruling: 0xdcebbd,
    margin: 0xe9963a,
    rowHeight: 40,
    pen: 0x54703f,
    accent: 'pink',
  },
  art: { ...MEADOW_PLATFORMS, ...MEADOW_MONSTERS, ...MEADOW_BACKDROP },
  backdrop: [
    {
      speed: 0.2,
      every: 200,
      pieces: ['fern', 'dandelion', 'bluebells'],
      scale: [1.2, 1.7],
      alpha: 0.45,
      sway: 4,
    },
    { speed: 0.4, every: 170, pieces: ['grass'], place: 'walls', scale: [0.9, 1.3], alpha: 0.6, sway: 3 },
    { speed: 0.5, every: 150, pieces: ['seed', 'seed', 'butterfly'], drift: 22, fall: -16, sway: 18 },
    {
      speed: 0.65,
      every: 400,
      pieces: ['daisy', 'poppy', 'cornflower'],
      place: 'sides',
      scale: [1.2, 1.6],
      alpha: 0.75,
      sway: 5,
    },
  ],
  platforms: {
    normal: { frame: 'turf' },
    broken: { frame: 'twig', halves: ['twig-left', 'twig-right'] },
    leaf: {
      frame: 'leaf',
      colour: 'orange',
      draw(batch, leaf, pose, brush) {
        const { side = 0, ticksLeft = 0 } = leaf.behaviours.stateOf(TIPS) ?? {};
        const left = ticksLeft / TIPPED_TICKS;
        // It drops at once, hangs, and swings back at the last.
        const tipped = smoothstep(Math.min(1, 9 * (1 - left), 5 * left));
        pose.angle = 0.035 * Math.sin(brush.moment.seconds * 2.4 + leaf.id) - side * HANG * tipped;
        pose.alpha = 1 - 0.35 * tipped;
        drawPose(batch, pose, brush);
      },
    },
    mushroom: {
      frame: 'mushroom',
      colour: 'red',
      sound: MEADOW_SOUNDS.boing,
      draw(batch, mushroom, pose, brush) {
        const squash = (mushroom.y - pose.y) / 30;
        pose.scaleX *= leanOf(mushroom) * (1 + squash / 2);
        pose.scaleY *= 1 - squash;
        pose.y -= MUSHROOM_DROP;
        drawPose(batch, pose, brush);
      },
    },
  },
  monsters: {
    frog: {
      idle: ['frog-0', 'frog-1'],
      winding: ['frog-crouched'],
      acting: ['frog-leaping'],
      dead: 'frog-dead',
      colour: 'orange',
      call: MEADOW_SOUNDS.croak,
      sounds: { winding: MEADOW_SOUNDS.croak, acting: MEADOW_SOUNDS.leap },
      ending: () => t('end.frog'),
    },
    pod: {
      idle: ['pod-0', 'pod-1'],
      winding: ['pod-splitting'],
      dead: 'husk',
      colour: 'violet',
      hidesAim: true,
      call: CLIMB_SOUNDS.bristle,
      sounds: { winding: MEADOW_SOUNDS.creak, acting: CLIMB_SOUNDS.pop },
      ending: () => t('end.pod'),
    },
    pea: {
      idle: ['pea'],
      dead: 'pea-dazed',
      colour: 'green',
      call: CLIMB_SOUNDS.boing,
      ending: () => t('end.pea'),
      draw(batch, { harmless, x }, pose, brush) {
        if (harmless) pose.frame = 'pea-dazed';
        pose.angle = -x / 40;
        drawPose(batch, pose, brush);
      },
    },
    swarm: {
      idle: ['queen-0', 'queen-1'],
      colour: 'yellow',
      call: MEADOW_SOUNDS.buzz,
      sounds: { winding: MEADOW_SOUNDS.buzz, acting: MEADOW_SOUNDS.zoom },
      ending: () => t('end.swarm'),
      draw: drawSwarm,
    },
  },
  attacks: { bee: { reel: ['straggler-0', 'straggler-1'] } },
  tune: MEADOW_TUNE,
  effects: ({ flourishes, frames, sound }) => ({
    react(event) {
      if (event.type === 'platform-acted' && event.variant === 'leaf') {
        flourishes.scraps(event, TINTS.orange, 6);
        sound.play(MEADOW_SOUNDS.rustle);
      } else if (event.type === 'monster-acted' && event.variant === 'pod') {
        flourishes.particles.emit(frames.husk, event.x, event.y, { ...FALLING, spin: 3 });
        flourishes.scraps(event, TINTS.violet);
      }
    },
  }),
});
