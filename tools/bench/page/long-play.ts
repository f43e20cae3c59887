// Keeps a bot playing, by pressing the game's own buttons.
import { MAX_FRAME_MS } from '../../../src/engine/host/fixed-step.ts';
import { centreOf } from '../../../src/engine/render/box.ts';
import { TICK_MS } from '../../../src/engine/sim/units.ts';
import type { DebugHandle } from '../../../src/ui/debug/debug.ts';
import { hurry } from './frames.ts';

/** Frames to wait for a menu or a new run. */
const PATIENCE = 200;

const game = (): DebugHandle => window.inkhop as DebugHandle;

async function until(holds: () => boolean): Promise<void> {
  for (let frame = 0; !holds(); frame++) {
    if (frame === PATIENCE) throw new Error(`The game is stuck on the screen "${game().screen()}".`);
    await hurry(1, MAX_FRAME_MS);
  }
}

/** Presses the first of `names` that the open menu offers, as soon as it takes input. */
async function press(...names: string[]): Promise<void> {
  const screen = game().screen();
  await until(() => game().controls().length > 0);
  const controls = game().controls();
  const [control] = names.flatMap((name) => controls.filter((offered) => offered.name === name));
  if (!control) throw new Error(`The screen "${screen}" has no button ${names.join(' or ')}.`);
  const { x, y } = centreOf(control);
  (document.elementFromPoint(x, y) as HTMLElement).click();
  await until(() => game().screen() !== screen);
}

/** Plays for this much game time, going on to the next level or run whenever one ends. */
export async function playFor(ms: number): Promise<void> {
  for (let playedMs = 0; playedMs < ms;) {
    const { tick } = game().snapshot();
    await hurry(40, MAX_FRAME_MS);
    playedMs += (game().snapshot().tick - tick) * TICK_MS;
    if (game().screen() !== 'play') await press('next', 'again');
  }
}

/** Plays for a moment, pauses and restarts, `count` times. */
export async function restart(count: number): Promise<void> {
  for (let done = 0; done < count; done++) {
    await hurry(4, MAX_FRAME_MS);
    for (const type of ['keydown', 'keyup'])
      window.dispatchEvent(new KeyboardEvent(type, { code: 'Escape' }));
    await hurry(1, MAX_FRAME_MS);
    await press('restart', 'again');
  }
}
