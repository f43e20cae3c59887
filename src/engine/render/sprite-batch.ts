import { lerp } from '../sim/scalar.ts';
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
    if (frame.slot?.isBlank) frame.slot.paint();
    // The half angle's tangent gives both, for one slow call instead of two.
    const tangent = angle === 0 ? 0 : Math.tan(angle / 2);
    const cosPlusOne = 2 / (1 + tangent * tangent);
    const cos = cosPlusOne - 1;
    const sin = tangent * cosPlusOne;
    const halfWidth = (frame.width * scaleX) / 2;
    const halfHeight = (frame.height * scaleY) / 2;
    const rightX = halfWidth * cos;
    const rightY = halfWidth * sin;
    const upX = -halfHeight * sin;
    const upY = halfHeight * cos;
    const colour = packColour(tint, alpha);

    const at = this.nextQuad();
    this.vertex(at, 0, x - rightX + upX, y - rightY + upY, frame.left, frame.top, colour);
    this.vertex(at, 1, x + rightX + upX, y + rightY + upY, frame.right, frame.top, colour);
    this.vertex(at, 2, x - rightX - upX, y - rightY - upY, frame.left, frame.bottom, colour);
    this.vertex(at, 3, x + rightX - upX, y + rightY - upY, frame.right, frame.bottom, colour);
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

  /** As `draw`, upright, but only the part that lies above `floor`. */
  drawAbove(
    floor: number,
    frame: Frame,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    alpha: number,
    tint: Tint,
  ): void {
    const height = frame.height * scaleY;
    const kept = Math.min(1, (y + height / 2 - floor) / height);
    if (kept <= 0) return;
    const part = kept === 1 ? frame : { ...frame, bottom: lerp(frame.top, frame.bottom, kept) };
    this.draw(part, x, y + (height * (1 - kept)) / 2, scaleX, scaleY * kept, 0, alpha, tint);
  }

  /** `frame` laid along the line from (x1, y1) to (x2, y2), at its own height. */
  line(frame: Frame, x1: number, y1: number, x2: number, y2: number, alpha: number, tint: Tint): void {
    const scaleX = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2) / frame.width;
    this.draw(frame, (x1 + x2) / 2, (y1 + y2) / 2, scaleX, 1, Math.atan2(y2 - y1, x2 - x1), alpha, tint);
  }

  /** `frame` with an alpha that blends between its corners: upper left and right, then lower left and right. */
  blend(frame: Frame, left: number, bottom: number, alphas: readonly [number, number, number, number]): void {
    if (frame.slot?.isBlank) frame.slot.paint();
    const right = left + frame.width;
    const top = bottom + frame.height;
    const at = this.nextQuad();
    this.vertex(at, 0, left, top, frame.left, frame.top, packColour(NO_TINT, alphas[0]));
    this.vertex(at, 1, right, top, frame.right, frame.top, packColour(NO_TINT, alphas[1]));
    this.vertex(at, 2, left, bottom, frame.left, frame.bottom, packColour(NO_TINT, alphas[2]));
    this.vertex(at, 3, right, bottom, frame.right, frame.bottom, packColour(NO_TINT, alphas[3]));
  }

  /** Hands the sprites to the mesh and starts afresh. */
  flush(): void {
    this.mesh.upload(this.floats, this.count);
    this.count = 0;
  }

  private nextQuad(): number {
    const at = this.count++ * WORDS_PER_QUAD;
    if (at === this.words.length) {
      const larger = new Uint32Array(at * 2);
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return at;
  }

  private vertex(
    quad: number,
    corner: number,
    x: number,
    y: number,
    u: number,
    v: number,
    colour: number,
  ): void {
    const at = quad + corner * WORDS_PER_VERTEX;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = u;
    this.floats[at + 3] = v;
    this.words[at + 4] = colour;
  }
}
