import type { Frame } from './atlas.ts';
import type { Art, Drawing } from './drawing.ts';
import type { Footprint } from './pack.ts';

/** Room in every atlas for drawings of one size that are known only in play. */
export class SpareFrames<Name extends string> {
  readonly art: Art<Name>;
  /** For each atlas, its frames by what they show, from the least recently drawn. */
  private readonly queues = new WeakMap<object, Map<string, Frame>>();

  constructor(
    private readonly names: readonly Name[],
    private readonly size: Footprint,
  ) {
    const blank: Drawing = { ...size, paint: () => undefined };
    this.art = Object.fromEntries(names.map((name) => [name, blank])) as Art<Name>;
  }

  /** The frame that shows `key`. A new drawing takes the place of the one that has gone longest undrawn. */
  frameOf(frames: Readonly<Record<Name, Frame>>, key: string, paint: Drawing['paint']): Frame {
    const queue =
      this.queues.get(frames) ?? new Map(this.names.map((name) => [name as string, frames[name]]));
    this.queues.set(frames, queue);
    const shown = queue.has(key) ? key : (queue.keys().next().value as string);
    const frame = queue.get(shown) as Frame;
    queue.delete(shown);
    queue.set(key, frame);
    if (shown !== key && frame.slot)
      Object.assign(frame.slot, { drawing: { ...this.size, paint }, isBlank: true });
    return frame;
  }
}
