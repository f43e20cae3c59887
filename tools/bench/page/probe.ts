// Runs before a measured page's own scripts, and is all that the bench calls in it.
import type { Command } from '../../../src/engine/sim/command.ts';
import { hurry, showFrame } from './frames.ts';
import { countGlWork, type GlWork } from './gl-work.ts';
import { playFor, restart } from './long-play.ts';
import { unseen } from './unseen.ts';

const FRAME_MS = 1000 / 60;

/** The script time of each of `count` frames, one for each refresh of the screen. */
async function timeFrames(count: number): Promise<number[]> {
  const times = [];
  while (times.length < count) times.push(await showFrame(FRAME_MS));
  return times;
}

const probe = {
  timeFrames,
  timeUnseenFrames: (count: number) => unseen(() => timeFrames(count)),
  hurry: (count: number) => unseen(() => hurry(count, FRAME_MS)),
  playFor: (ms: number) => unseen(() => playFor(ms)),
  restart: (count: number) => unseen(() => restart(count)),

  /** The time from the start of navigation to the end of the first frame with such work in it. */
  async firstFrameWith(kind: keyof GlWork): Promise<number> {
    const takeWork = countGlWork();
    while (takeWork()[kind] === 0) await showFrame(FRAME_MS);
    return performance.now();
  },

  async countFrames(count: number): Promise<GlWork[]> {
    const takeWork = countGlWork();
    const frames: GlWork[] = [];
    await unseen(() => hurry(count, FRAME_MS, () => frames.push(takeWork())));
    return frames;
  },
};

declare global {
  interface Window {
    probe: typeof probe;
    /** For each tick, a command a player. */
    recording: Command[][];
    firstFrameMs: Promise<number>;
  }
}

window.probe = probe;
