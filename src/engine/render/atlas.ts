import type { Scene } from '@babylonjs/core/scene.pure.js';
import { inSlice } from '../host/slices.ts';
import { inSpareTime } from '../host/spare-time.ts';
import { finish, type Chore } from '../sim/chore.ts';
import { AtlasTexture } from './atlas-texture.ts';
import { Bays, BAY_SIZE } from './bays.ts';
import { box, centreOf, grow, topBand, type Box, type Size } from './box.ts';
import { MAX_SIDE } from './cpu-canvas.ts';
import { marksOf, type Art, type Drawing } from './drawing.ts';
import { gutterOf, pack } from './pack.ts';
import { patching, type Pace } from './patches.ts';

/** A band's canvas is kept from one spare moment to the next, so it is held to 0.8 MB. */
const BAND_TEXELS = 200_000;

/** The place of one drawing in an atlas. */
export interface Slot {
  isBlank: boolean;
  /** To replace it with another of its size, make the slot blank too. */
  drawing: Drawing;
  /** Paints a little more of it. */
  readonly paintStep: () => void;
  readonly paint: () => void;
}

/** A part of a texture, and the size at which it is drawn. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Whoever draws the frame must paint this first, if it is blank. */
  readonly slot?: Slot;
}

export type Frames<Name extends string> = Readonly<Record<Name, Frame>>;

export const frameOf = (part: Box, whole: Size, slot?: Slot): Frame => ({
  width: part.width,
  height: part.height,
  left: part.x / whole.width,
  top: part.y / whole.height,
  right: (part.x + part.width) / whole.width,
  bottom: (part.y + part.height) / whole.height,
  slot,
});

/**
 * Vector art packed on one page. It is packed in page pixels, so its frames hold at every density.
 * So that the first frame need not wait for all of it, a drawing is painted when it is first drawn, and
 * the rest in spare time, in the order of the art.
 */
export class Atlas<Name extends string = string> {
  readonly frames: Frames<Name>;
  readonly bays: Bays;
  private readonly size: Size;
  /** Each with its place. */
  private readonly slots = new Map<Slot, Box>();
  /** The slot that is being painted in steps, and what is left to do. */
  private begun: { readonly slot: Slot; readonly drawing: Drawing; readonly rest: Chore } | undefined;
  private shown: { texture: AtlasTexture; density: number } | undefined;
  private awaitsSpareTime = false;

  /** `bayCount` bays are left free for art that comes and goes. */
  constructor(art: Art<Name>, bayCount = 0) {
    const drawings = Object.entries<Drawing>(art);
    const rooms = Array.from({ length: bayCount }, () => BAY_SIZE);
    const { places, ...size } = pack([...drawings.map(([, drawing]) => drawing), ...rooms]);
    this.size = size;
    const frames = drawings.map(([name, drawing], index) => [name, this.add(drawing, places[index] as Box)]);
    this.frames = Object.fromEntries(frames) as Frames<Name>;
    this.bays = new Bays(places.slice(drawings.length), {
      add: (drawing, place) => this.add(drawing, place),
      remove: (slot) => {
        if (this.begun?.slot === slot) this.abandon();
        this.slots.delete(slot);
      },
    });
  }

  /**
   * The page at `wanted` texels a page pixel, or as many as fit in `mostTexels`. It starts afresh only when that
   * changes.
   */
  textureAt(scene: Scene, wanted: number, mostTexels: number): AtlasTexture {
    const { width, height } = this.size;
    const longestSide = Math.min(MAX_SIDE, scene.getEngine().getCaps().maxTextureSize);
    const density = Math.min(
      wanted,
      longestSide / Math.max(width, height),
      Math.sqrt(mostTexels / (width * height)),
    );
    if (this.shown?.density !== density) {
      this.release();
      this.shown = { texture: this.blankTexture(scene, density), density };
    }
    return this.shown.texture;
  }

  /** Gives the texture back. The frames hold for the next one. */
  release(): void {
    this.abandon();
    this.shown?.texture.dispose();
    this.shown = undefined;
  }

  /** Has each drawing painted again. */
  blank(): void {
    this.abandon();
    for (const slot of this.slots.keys()) slot.isBlank = true;
  }

  /** A drawing that is larger than `place` is painted more coarsely. */
  private add(drawing: Drawing, place: Box): Frame {
    const slot: Slot = {
      isBlank: true,
      drawing,
      paintStep: () => this.paintStep(slot, place),
      paint: () => this.paintNow(slot, place),
    };
    this.slots.set(slot, place);
    if (this.shown) this.paintNextInSpareTime();
    return { ...frameOf(place, this.size, slot), width: drawing.width, height: drawing.height };
  }

  private blankTexture(scene: Scene, density: number): AtlasTexture {
    const { width, height } = this.size;
    return new AtlasTexture(scene, Math.floor(width * density), Math.floor(height * density), () =>
      this.blank(),
    );
  }

  private paintNow(slot: Slot, place: Box): void {
    finish(this.restOf(slot) ?? this.painting(slot, place, 'at once'));
    if (this.begun?.slot === slot) this.begun = undefined;
    this.paintNextInSpareTime();
  }

  private paintStep(slot: Slot, place: Box): void {
    if (!this.restOf(slot)) this.abandon();
    this.begun ??= { slot, drawing: slot.drawing, rest: this.painting(slot, place, 'spread') };
    if (this.begun.rest.next().done) this.begun = undefined;
  }

  private paintNextInSpareTime(): void {
    if (this.awaitsSpareTime) return;
    this.awaitsSpareTime = true;
    inSpareTime((ms) => {
      this.awaitsSpareTime = false;
      if (this.shown && !paintInSlice([this.begun?.slot, ...this.slots.keys()], ms))
        this.paintNextInSpareTime();
    });
  }

  /** What is left to paint of `slot`, if the drawing that is there now has been begun. */
  private restOf(slot: Slot): Chore | undefined {
    if (this.begun?.slot !== slot) return undefined;
    if (this.begun.drawing === slot.drawing) return this.begun.rest;
    this.abandon();
    return undefined;
  }

  private abandon(): void {
    this.begun?.rest.return();
    this.begun = undefined;
  }

  private *painting(slot: Slot, place: Box, pace: Pace): Chore {
    if (!this.shown) return;
    const { texture } = this.shown;
    const { width, height } = texture.getSize();
    const [scaleX, scaleY] = [width / this.size.width, height / this.size.height];
    const { drawing } = slot;
    // In an overfull bay the gutters shrink too.
    const squeeze =
      Math.min(place.width / drawing.width, place.height / drawing.height) / (drawing.detail ?? 1);
    const marks = marksOf(drawing, (context) => {
      context.scale(scaleX, scaleY);
      fitInto(context, drawing, place);
    });
    let lacking: Box | undefined = toTexels(grow(place, gutterOf(drawing) * squeeze), scaleX, scaleY);
    while (lacking) {
      const { band, rest } = topBand(lacking, pace === 'spread' ? BAND_TEXELS : Infinity);
      yield* patching(texture, band, marks, pace);
      lacking = rest;
    }
    slot.isBlank = false;
  }
}

/** Spends a slice of time on those that are blank. Returns whether all are painted. */
export function paintInSlice(slots: readonly (Slot | undefined)[], ms?: number): boolean {
  const step = (): boolean => {
    const slot = slots.find((one) => one?.isBlank);
    slot?.paintStep();
    return slot !== undefined;
  };
  return !inSlice(step, ms);
}

/** Rounds each edge, so that neighbours share no texel. */
function toTexels({ x, y, width, height }: Box, scaleX: number, scaleY: number): Box {
  const [left, top] = [Math.round(x * scaleX), Math.round(y * scaleY)];
  return box(left, top, Math.round((x + width) * scaleX) - left, Math.round((y + height) * scaleY) - top);
}

function fitInto(context: CanvasRenderingContext2D, drawing: Drawing, place: Box): void {
  const centre = centreOf(place);
  const bleed = drawing.bleeds ? (0.75 * gutterOf(drawing)) / (drawing.detail ?? 1) : 0;
  const [width, height] = [drawing.width + 2 * bleed, drawing.height + 2 * bleed];
  context.translate(centre.x, centre.y);
  context.scale(place.width / drawing.width, place.height / drawing.height);
  context.beginPath();
  context.rect(-width / 2, -height / 2, width, height);
  context.clip();
}
