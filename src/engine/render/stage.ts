import { Camera } from '@babylonjs/core/Cameras/camera.pure.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.pure.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.pure.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.pure.js';
import { Observable } from '@babylonjs/core/Misc/observable.pure.js';
import { Scene } from '@babylonjs/core/scene.pure.js';
import { clamp } from '../sim/scalar.ts';
import type { Atlas } from './atlas.ts';
import { box, type Box } from './box.ts';
import { MAX_SIDE } from './cpu-canvas.ts';
import { QuadMesh } from './quad-mesh.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** On any but a large screen. It is 48 MB, which on a 3× phone leaves 16 for a menu and the HUD. */
const MOST_ATLAS_TEXELS = 12_000_000;
/** In pixels. The largest phones have fewer. */
const LARGE_SCREEN = 4_000_000;
const CLEAR = new Color4(0, 0, 0, 0);

class DeafScene extends Scene {
  override attachControl(): void {
    // The host reads the devices itself. Babylon's reader would fail where a host page forbids gamepads.
  }
}

/**
 * The scene: an orthographic camera that never moves and sees the window in CSS pixels, and on it a
 * page with three layers of sprites. Scrolling moves the world root, and with it the middle layer.
 */
export class Stage {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly worldRoot: TransformNode;
  /** Fixed to the page, behind the world. */
  readonly back: SpriteBatch;
  /** In world coordinates, on the world root. */
  readonly world: SpriteBatch;
  /** Fixed to the page, in front of the world. */
  readonly front: SpriteBatch;
  /** The window, in CSS pixels. */
  viewport = box(0, 0, 1, 1);
  /** Canvas pixels a CSS pixel: the screen's, or fewer in a very large window. */
  pixelRatio = 1;
  /** Notified by `repaint`. */
  readonly onRepaint = new Observable<void>();
  private atlas: Atlas | undefined;
  private renderScale = 1;
  private readonly page: TransformNode;
  private readonly layers: readonly SpriteBatch[];
  private batches: readonly SpriteBatch[] = [];

  constructor(readonly engine: AbstractEngine) {
    this.scene = new DeafScene(engine);
    this.scene.customRenderFunction = () => this.renderBatches();
    this.camera = new Camera('camera', Vector3.Zero(), this.scene);
    this.camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    // The quads lie in the camera's own plane.
    this.camera.minZ = -1;
    this.camera.maxZ = 1;
    this.page = new TransformNode('page', this.scene);
    this.worldRoot = new TransformNode('world root', this.scene);
    this.worldRoot.parent = this.page;
    this.back = this.addBatch(0, this.page);
    this.world = this.addBatch(1, this.worldRoot);
    this.front = this.addBatch(2, this.page);
    this.layers = [this.back, this.world, this.front];
  }

  /** Batches are drawn in rising `order`. One without a parent is in CSS pixels. */
  addBatch(order: number, parent?: TransformNode): SpriteBatch {
    const batch = new SpriteBatch(new QuadMesh(this.scene, order, parent));
    this.batches = [...this.batches, batch].sort((a, b) => a.mesh.order - b.mesh.order);
    return batch;
  }

  removeBatch(batch: SpriteBatch): void {
    this.batches = this.batches.filter((other) => other !== batch);
    batch.mesh.dispose();
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.viewport = box(0, 0, width, height);
    this.pixelRatio = Math.min(pixelRatio, MAX_SIDE / Math.max(width, height));
    this.sizeCanvas();
    Object.assign(this.camera, { orthoLeft: 0, orthoRight: width, orthoTop: 0, orthoBottom: -height });
  }

  /** Draws `scale` as many pixels each way, which the browser stretches. No texture is painted again. */
  setRenderScale(scale: number): void {
    if (scale === this.renderScale) return;
    this.renderScale = scale;
    this.sizeCanvas();
  }

  /** Puts the page in `place`, at `scale` CSS pixels a page pixel, with its origin at the bottom left. */
  placePage(place: Box, scale: number): void {
    this.page.position.set(place.x, -(place.y + place.height), 0);
    this.page.scaling.set(scale, scale, 1);
    for (const layer of this.layers) layer.mesh.setClip(place);
  }

  /** Draws the layers from `atlas`, painted for the page as it is now placed. Only this one keeps a texture. */
  useAtlas(atlas: Atlas): void {
    if (atlas !== this.atlas) this.atlas?.release();
    this.atlas = atlas;
    const onScreen = this.page.scaling.x * this.pixelRatio;
    // A coarse screen gets finer art than it shows, or sprites between its pixels would blur.
    const wanted = clamp(2, onScreen, onScreen * 1.5);
    const isLarge = this.viewport.width * this.viewport.height * this.pixelRatio ** 2 > LARGE_SCREEN;
    // In steps, so that dragging a window's edge does not repaint at every size.
    const texture = atlas.textureAt(
      this.scene,
      Math.ceil(wanted * 8) / 8,
      isLarge ? Infinity : MOST_ATLAS_TEXELS,
    );
    for (const layer of this.layers) layer.mesh.setTexture(texture);
  }

  /** Has every texture painted again, as it must be when a font has arrived. */
  repaint(): void {
    this.atlas?.blank();
    this.onRepaint.notifyObservers();
  }

  /** Brings the world point (x, y) to the page's bottom-left corner. */
  scrollTo(x: number, y: number): void {
    this.worldRoot.position.set(-x, -y, 0);
  }

  render(): void {
    this.engine.beginFrame();
    // The camera never moves, and nothing is animated.
    this.scene.render(false, true);
    this.engine.endFrame();
  }

  /** In place of Babylon's passes, which would cull and sort these few meshes at more cost than drawing them. */
  private renderBatches(): void {
    this.engine.setViewport(this.camera.viewport);
    this.engine.clear(CLEAR, true, false);
    this.scene.updateTransformMatrix();
    for (const batch of this.batches) batch.render();
  }

  private sizeCanvas(): void {
    const pixels = (length: number): number => Math.round(length * this.pixelRatio * this.renderScale);
    this.engine.setSize(pixels(this.viewport.width), pixels(this.viewport.height));
  }
}
