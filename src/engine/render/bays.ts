import type { Frame, Frames, Slot } from './atlas.ts';
import { box, type Box } from './box.ts';
import type { Art, Drawing } from './drawing.ts';
import { pack } from './pack.ts';

/** In page pixels. Art that needs more room is painted more coarsely. */
export const BAY_SIZE = { width: 660, height: 660 };

/** What bays need of their atlas. */
interface Page {
  add(drawing: Drawing, place: Box): Frame;
  remove(slot: Slot): void;
}

/** The page's corner, which is clear. */
const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0, slot: undefined };

/** Parts of an atlas that are used again and again, so that art loaded on demand costs no draw call and no more memory. */
export class Bays {
  /** From the least recently asked for. */
  private readonly bays: { readonly place: Box; art?: Art }[];
  private readonly known = new WeakMap<Art, Record<string, Frame>>();

  constructor(
    places: readonly Box[],
    private readonly page: Page,
  ) {
    this.bays = places.map((place) => ({ place }));
  }

  get count(): number {
    return this.bays.length;
  }

  /**
   * Puts `art` in a bay, in place of what has gone longest unasked for. Its frames are the same objects at every
   * call, and draw nothing while it is out of the atlas.
   */
  lodge<Name extends string>(art: Art<Name>): Frames<Name> {
    const frames = this.known.get(art) ?? {};
    this.known.set(art, frames);
    const found = this.bays.findIndex((bay) => bay.art === art);
    const [bay] = this.bays.splice(Math.max(0, found), 1);
    if (!bay) throw new RangeError('The atlas has no bays.');
    this.bays.push(bay);
    if (found < 0) {
      if (bay.art) this.evict(bay.art);
      bay.art = art;
      this.fill(bay.place, art, frames);
    }
    return frames as Frames<Name>;
  }

  private evict(art: Art): void {
    for (const frame of Object.values(this.known.get(art) ?? {})) {
      if (frame.slot) this.page.remove(frame.slot);
      Object.assign(frame, NOWHERE);
    }
  }

  private fill(bay: Box, art: Art, frames: Record<string, Frame>): void {
    const { places, width, height } = pack(Object.values(art));
    const [scaleX, scaleY] = [Math.min(1, bay.width / width), Math.min(1, bay.height / height)];
    Object.entries(art).forEach(([name, drawing], index) => {
      const packed = places[index] as Box;
      const place = box(
        bay.x + packed.x * scaleX,
        bay.y + packed.y * scaleY,
        packed.width * scaleX,
        packed.height * scaleY,
      );
      frames[name] = Object.assign(frames[name] ?? {}, this.page.add(drawing, place));
    });
  }
}
