import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { ARCADE_2 } from '../../../../src/entities/climb/rules/v2/arcade.ts';
import { worldScene } from '../scene.ts';

const { chapterHeight, finale } = ARCADE_2.tour;

/** The hopper has just landed at `x` on a platform in the middle of the page. */
export function landedOn(theme, variant, { x = 270, at = 270, command = {} } = {}) {
  const scene = worldScene(theme, { x, feet: 310, falling: true });
  const platform = scene.platform(variant, { x: at, top: 300 });
  scene.untilEvent('landed', command);
  return { scene, platform, hopper: scene.hopper };
}

/** The hopper bounces at `x`, on a floor as wide as the page. */
export function bouncing(theme, { x = 270, feet = 200 } = {}) {
  const scene = worldScene(theme, { x, feet });
  for (let at = 60; at < 540; at += 105) scene.platform('normal', { x: at, top: feet });
  return scene;
}

/** The same in a finale, with its boss on the page. */
export function inFinale(theme, { x = 270 } = {}) {
  const scene = bouncing(theme, { x, feet: chapterHeight - finale.height });
  scene.step(secondsToTicks(0.7));
  return scene;
}

export const hurts = ({ events }) =>
  events.filter(({ type }) => type === 'hurt').map(({ variant }) => variant);
