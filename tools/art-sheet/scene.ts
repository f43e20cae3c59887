import { SCARF_KNOT } from '../../assets/art/climb/hopper.ts';
import { CLIMB_ART } from '../../assets/art/climb/index.ts';
import { WORN_AT } from '../../assets/art/climb/items.ts';
import { COMMON_ART } from '../../assets/art/common.ts';
import { ICONS } from '../../assets/art/interface.ts';
import type { Drawing } from '../../src/engine/render/drawing.ts';

const ART = { ...CLIMB_ART, ...COMMON_ART, ...ICONS };
type Name = keyof typeof ART;
type Part = readonly [name: Name, x: number, y: number];

function compose(width: number, height: number, parts: readonly Part[]): Drawing {
  return {
    width,
    height,
    paint(context) {
      for (const [name, x, y] of parts) {
        context.translate(x, y);
        ART[name].paint(context);
        context.translate(-x, -y);
      }
    },
  };
}

const hopper = (pose: Name, x = 0, y = 0): Part[] => [
  ['scarf-0', x + SCARF_KNOT.x, y + SCARF_KNOT.y],
  [pose, x, y],
  ['hopper-pupils', x + 2, y - 2],
];

const onPlatform = (name: Name, boxHeight: number, x: number, y: number): Part[] => [
  ['platform-normal', x, y],
  [name, x, y - 15 - boxHeight / 2],
];

const { jetpack, 'propeller-hat': hat } = WORN_AT;

/** Parts put together as the game does, to judge how they fit. */
export const SCENES = {
  page: compose(540, 960, [
    ['doodle-0', 20, -170],
    ['doodle-6', -200, 110],
    ['doodle-7', 190, 270],
    ...onPlatform('scribble-0', 104, -160, -260),
    ...onPlatform('moth-0', 92, 170, -220),
    ...onPlatform('snapper-0', 96, -170, -60),
    ...onPlatform('blot-0', 80, 180, 0),
    ...onPlatform('jetpack', 72, 10, -300),
    ...onPlatform('propeller-hat-0', 40, 170, 130),
    ...onPlatform('spring-0', 25, -170, 240),
    ...onPlatform('trampoline-0', 36, 20, 310),
    ['platform-moving', 0, 130],
    ['platform-broken', 60, 210],
    ['platform-disappearing', -170, 320],
    ...hopper('hopper-rise', 0, 30),
    ['bullet', 30, -80],
    ['top-bar', 0, -442],
    ['heart', 80, -448],
    ['heart', 124, -448],
    ['heart-empty', 168, -448],
    ['pause', 230, -448],
    ['touch-left', -195, 410],
    ['touch-right', -70, 410],
    ['touch-fire', 195, 410],
  ]),
  falling: compose(140, 120, hopper('hopper-fall')),
  landing: compose(140, 160, [['platform-normal', 0, 55], ...hopper('hopper-crouch')]),
  shooting: compose(140, 120, hopper('hopper-shoot')),
  blinking: compose(140, 120, [...hopper('hopper-fall'), ['hopper-blink', 0, 0]]),
  'wearing the hat': compose(140, 140, [...hopper('hopper-rise'), ['propeller-hat-0', hat.x, hat.y]]),
  'wearing the pack': compose(140, 200, [['jetpack-0', jetpack.x, jetpack.y], ...hopper('hopper-rise')]),
};
