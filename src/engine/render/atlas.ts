import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.pure.js';
import type { Scene } from '@babylonjs/core/scene.pure.js';
import potpack from 'potpack';
import { box, centreOf, grow, type Box } from './box.ts';
import type { Art, Drawing } from './drawing.ts';

/** A part of a texture, and the size at which it is drawn. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Frames<Name extends string> = Readonly<Record<Name, Frame>>;

/** Clear page pixels around each drawing, so that filtering never reaches a neighbour. */
const GUTTER = 2;

export const frameOf = (part: Box, whole: Pick<Box, 'width' | 'height'>): Frame => ({
  width: part.width,
  height: part.height,
  left: part.x / whole.width,
  top: part.y / whole.height,
  right: (part.x + part.width) / whole.width,
  bottom: (part.y + part.height) / whole.height,
});

/** Always upright and premultiplied, so that clear texels add no dark halo when they are filtered in. */
class AtlasTexture extends DynamicTexture {
  // Babylon calls this with no arguments when it restores a lost context.
  override update(): void {
    super.update(false, true);
  }
}

/** Vector art packed on one page. It is packed in page pixels, so its frames hold at every density. */
export class Atlas<Name extends string = string> {
  readonly frames: Frames<Name>;
  private readonly size: { width: number; height: number };
  private readonly slots: { name: string; drawing: Drawing; place: Box }[];
  private painted: { texture: DynamicTexture; density: number } | undefined;

  constructor(art: Art<Name>) {
    const cells = Object.entries<Drawing>(art).map(([name, drawing]) => {
      return { name, drawing, x: 0, y: 0, w: drawing.width + 2 * GUTTER, h: drawing.height + 2 * GUTTER };
    });
    const { w, h } = potpack(cells);
    this.size = { width: w, height: h };
    this.slots = cells.map(({ name, drawing, x, y }) => {
      return { name, drawing, place: box(x + GUTTER, y + GUTTER, drawing.width, drawing.height) };
    });
    const frames = this.slots.map(({ name, place }) => [name, frameOf(place, this.size)]);
    this.frames = Object.fromEntries(frames) as Frames<Name>;
  }

  /** The page at `density` texels a page pixel. It is painted again only when the density changes. */
  textureAt(scene: Scene, density: number): DynamicTexture {
    if (this.painted?.density !== density) {
      this.painted?.texture.dispose();
      this.painted = { texture: this.paint(scene, density), density };
    }
    return this.painted.texture;
  }

  private paint(scene: Scene, wantedDensity: number): DynamicTexture {
    const { width, height } = this.size;
    const density = Math.min(
      wantedDensity,
      scene.getEngine().getCaps().maxTextureSize / Math.max(width, height),
    );
    const canvas = document.createElement('canvas');
    canvas.width = Math.floor(width * density);
    canvas.height = Math.floor(height * density);
    // Thousands of small paths, painted once: quicker on the CPU than through the GPU's queue.
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.scale(canvas.width / width, canvas.height / height);
    for (const { drawing, place } of this.slots) paintInto(context, drawing, place);

    const texture = new AtlasTexture('atlas', canvas, scene);
    texture.update();
    return texture;
  }
}

function paintInto(context: CanvasRenderingContext2D, drawing: Drawing, place: Box): void {
  const centre = centreOf(place);
  const { x, y, width, height } = grow(place, drawing.bleeds ? GUTTER * 0.75 : 0);
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.translate(centre.x, centre.y);
  drawing.paint(context);
  context.restore();
}
