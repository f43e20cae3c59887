import { CLIMB_ART } from '../../../../../assets/art/climb/index.ts';
import { ClimbView } from '../../../../../src/ui/modes/climb/views/climb-view.ts';
import { EVERY_ATLAS_ART } from '../../../../support/atlas-art.ts';

const framesOf = (art) =>
  Object.fromEntries(Object.entries(art).map(([name, { width, height }]) => [name, { name, width, height }]));

export const FRAMES = framesOf({ ...EVERY_ATLAS_ART, ...CLIMB_ART });

/** Stands in for an atlas's bays. */
export const BAYS = { count: 3, lodge: framesOf };

export const named = (sprites, name) => sprites.filter((sprite) => sprite.name === name);

/** A view of `game` that notes what it draws. `frame` plays a command or a bot, and returns the sprites. */
export function watchGame(game, { sound = { play() {}, sustain() {}, music() {} }, ...setup } = {}) {
  let sprites = [];
  const note = ({ name }, x, y, size = 1, scaleY = 1, angle = 0, alpha = 1) => {
    if (![x, y, size, scaleY, angle].every(Number.isFinite) || Number.isNaN(alpha))
      throw new Error(`${name} is drawn with ${[x, y, size, scaleY, angle, alpha]}.`);
    if (alpha > 0) sprites.push({ name, x, y, size, alpha });
  };
  const batch = {
    draw: note,
    stretch: (frame, x, y) => note(frame, x, y),
    drawAbove: (_floor, frame, x, y) => note(frame, x, y),
    line() {},
    blend() {},
  };
  const stage = { back: batch, world: batch, front: batch, scrollTo() {} };
  const view = new ClimbView({ stage, sound, frames: FRAMES, bays: BAYS, game, best: 0, ...setup });
  const frame = (command = {}, ticks = 1) => {
    sprites = [];
    view.playMusic();
    view.pace(8 * ticks);
    for (let tick = 0; tick < ticks; tick++) {
      setup.ghost?.game.step({});
      for (const event of game.step(typeof command === 'function' ? command() : command)) view.react(event);
    }
    view.draw(1, 0.008 * ticks);
    return sprites;
  };
  return { view, frame };
}
