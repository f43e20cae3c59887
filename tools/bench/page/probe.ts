// Runs before a measured page's own scripts, and is all that the bench calls in it.
import type { Take } from '../takes/take.ts';
import { FRAME_MS, showFrame } from './frames.ts';
import { countGlWork, type GlWork } from './gl-work.ts';
import { Player, restart, type Pace } from './player.ts';
import { discardPixels } from './gpu.ts';

let player: Player | undefined;

function playing(): Player {
  if (!player) throw new Error('No take is open.');
  return player;
}

/** The script time of each of `count` frames, one for each refresh of the screen. */
async function timeFrames(count: number): Promise<number[]> {
  const times = [];
  while (times.length < count) times.push(await showFrame(FRAME_MS));
  return times;
}

const probe = {
  timeFrames,
  discardPixels,
  restart,
  playTo: (tick: number, pace: Pace) => playing().playTo(tick, pace),

  /** Returns the time from the request to the end of the run's first frame. */
  async open(take: Take): Promise<number> {
    probe.leave();
    const start = performance.now();
    player = await Player.open(take);
    return performance.now() - start;
  },

  leave(): void {
    player?.leave();
    player = undefined;
  },

  /** The time from the start of navigation to the end of the first frame with such work in it. */
  async firstFrameWith(kind: keyof GlWork): Promise<number> {
    const takeWork = countGlWork();
    while (takeWork()[kind] === 0) await showFrame(FRAME_MS);
    return performance.now();
  },

  async countFrames(count: number): Promise<GlWork[]> {
    const takeWork = countGlWork();
    const frames: GlWork[] = [];
    while (frames.length < count) frames.push(await showFrame(FRAME_MS).then(takeWork));
    return frames;
  },

  async countTo(tick: number): Promise<GlWork[]> {
    const takeWork = countGlWork();
    const frames: GlWork[] = [];
    const note = (beganInPlay: boolean): void => {
      const work = takeWork();
      if (beganInPlay) frames.push(work);
    };
    await playing().playTo(tick, 'rushed', note);
    return frames;
  },
};

declare global {
  interface Window {
    probe: typeof probe;
    firstFrameMs: Promise<number>;
  }
}

window.probe = probe;
