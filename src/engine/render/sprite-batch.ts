import type { Frame } from './atlas.ts';
import { WORDS_PER_QUAD, WORDS_PER_VERTEX, type QuadMesh } from './quad-mesh.ts';
import { NO_TINT, packColour, type Tint } from './tint.ts';

const FIRST_CAPACITY = 256;

/** Collects a frame's sprites, back to front, with y up. Drawing one allocates nothing. */
export class SpriteBatch {
  private floats = new Float32Array(FIRST_CAPACITY * WORDS_PER_QUAD);
  private words = new Uint32Array(this.floats.buffer);
  private count = 0;

  constructor(readonly mesh: QuadMesh) {}

  /** `frame` centred on (x, y). A negative scale mirrors it; `angle` is anticlockwise, in radians. */
  draw(
    frame: Frame,
    x: number,
    y: number,
    scaleX = 1,
    scaleY = scaleX,
    angle = 0,
    alpha = 1,
    tint = NO_TINT,
  ): void {
    if (alpha <= 0) return;
    const cos = angle === 0 ? 1 : Math.cos(angle);
    const sin = angle === 0 ? 0 : Math.sin(angle);
    const halfWidth = (frame.width * scaleX) / 2;
    const halfHeight = (frame.height * scaleY) / 2;
    const colour = packColour(tint, alpha);
    this.quad(frame, x, y, halfWidth * cos, halfWidth * sin, -halfHeight * sin, halfHeight * cos, colour);
  }

  /** `frame` centred on (x, y) at the given size. */
  stretch(
    frame: Frame,
    x: number,
    y: number,
    width: number,
    height: number,
    alpha = 1,
    tint = NO_TINT,
  ): void {
    this.draw(frame, x, y, width / frame.width, height / frame.height, 0, alpha, tint);
  }

  /** `frame` laid along the line from (x1, y1) to (x2, y2), at its own height. */
  line(frame: Frame, x1: number, y1: number, x2: number, y2: number, alpha: number, tint: Tint): void {
    const rightX = (x2 - x1) / 2;
    const rightY = (y2 - y1) / 2;
    const halfLength = Math.sqrt(rightX * rightX + rightY * rightY);
    if (alpha <= 0 || halfLength === 0) return;
    const up = frame.height / 2 / halfLength;
    this.quad(
      frame,
      x1 + rightX,
      y1 + rightY,
      rightX,
      rightY,
      -rightY * up,
      rightX * up,
      packColour(tint, alpha),
    );
  }

  /** Hands the sprites to the mesh and starts afresh. */
  flush(): void {
    this.mesh.upload(this.floats, this.count);
    this.count = 0;
  }

  /** `right` and `up` lead from the centre to the middles of two edges. */
  private quad(
    frame: Frame,
    x: number,
    y: number,
    rightX: number,
    rightY: number,
    upX: number,
    upY: number,
    colour: number,
  ): void {
    if (frame.slot?.isBlank) frame.slot.paint();
    const first = this.count++ * WORDS_PER_QUAD;
    if (first === this.words.length) this.grow();
    const { floats, words } = this;
    for (let corner = 0; corner < 4; corner++) {
      const at = first + corner * WORDS_PER_VERTEX;
      const isRight = (corner & 1) === 1;
      const isTop = corner < 2;
      floats[at] = x + (isRight ? rightX : -rightX) + (isTop ? upX : -upX);
      floats[at + 1] = y + (isRight ? rightY : -rightY) + (isTop ? upY : -upY);
      floats[at + 2] = isRight ? frame.right : frame.left;
      floats[at + 3] = isTop ? frame.top : frame.bottom;
      words[at + 4] = colour;
    }
  }

  private grow(): void {
    const larger = new Uint32Array(this.words.length * 2);
    larger.set(this.words);
    this.words = larger;
    this.floats = new Float32Array(larger.buffer);
  }
}
