import { lerp } from '../sim/scalar.ts';
import type { Frame } from './atlas.ts';
import type { QuadMesh } from './quad-mesh.ts';
import { capacityOf, EVEN_ALPHA, FLOATS_A_RECORD, MARGIN, packAlphas, roomFor } from './sprite-record.ts';
import { NO_TINT, type Tint } from './tint.ts';

/** Growing rebuilds the mesh in the middle of a frame, so there is room from the start for a page of darkness. */
const FIRST_CAPACITY = 1024;

/** Collects a frame's sprites, back to front, with y up. Drawing one allocates nothing. */
export class SpriteBatch {
  private records = roomFor(FIRST_CAPACITY);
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
    const at = MARGIN + this.count++ * FLOATS_A_RECORD;
    if (at + MARGIN === this.records.length) this.grow();
    const { records } = this;
    records[at] = x;
    records[at + 1] = y;
    records[at + 2] = angle;
    records[at + 3] = frame.width * scaleX;
    records[at + 4] = frame.height * scaleY;
    records[at + 5] = tint;
    records[at + 6] = frame.left;
    records[at + 7] = frame.top;
    records[at + 8] = alpha;
    records[at + 9] = frame.right;
    records[at + 10] = frame.bottom;
    records[at + 11] = EVEN_ALPHA;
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
    const at = MARGIN + this.count * FLOATS_A_RECORD;
    this.draw(frame, left + frame.width / 2, bottom + frame.height / 2);
    this.records[at + 8] = alphas[0];
    this.records[at + 11] = packAlphas(alphas[1], alphas[2], alphas[3]);
  }

  /** Has the mesh draw the sprites, and starts afresh. */
  render(): void {
    if (this.count > 0) this.mesh.render(this.records, this.count);
    this.count = 0;
  }

  private grow(): void {
    const larger = roomFor(2 * capacityOf(this.records));
    larger.set(this.records);
    this.records = larger;
  }
}
