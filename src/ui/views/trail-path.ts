import { scatter } from '../../../assets/art/shapes.ts';
import type { Motes, Ribbon, Trail } from '../../../assets/art/shop/trail.ts';
import { tintOf, type Tint } from '../../engine/render/tint.ts';
import { lerp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';

/** Whatever a trail is drawn on, with y up. */
export interface TrailPainter {
  /** A line with round ends. */
  stroke(x1: number, y1: number, x2: number, y2: number, width: number, tint: Tint): void;
  /** `which` of the trail's three drawings. */
  mote(which: number, x: number, y: number, scaleX: number, scaleY: number, angle: number): void;
}

/** Pixels of the path between two of its points. */
const STEP = 6;
const KEPT_POINTS = 160;
/** A ribbon is drawn through every third point, unless it loops. */
const STRIDE = 3;

/** Where a hopper has lately been, and the trail that lies there. Drawing it allocates nothing. */
export class TrailPath {
  private readonly points = Array.from({ length: KEPT_POINTS }, () => ({ x: 0, y: 0, at: -Infinity }));
  private readonly strands: readonly { readonly tint: Tint; readonly width: number }[];
  private count = 0;
  private seconds = 0;

  constructor(private readonly trail: Trail) {
    this.strands = trail.ribbon?.strands.map(([colour, width]) => ({ tint: tintOf(colour), width })) ?? [];
  }

  /** The hopper is at (x, y), `seconds` after the last call. */
  follow(x: number, y: number, seconds: number): void {
    const { x: fromX, y: fromY, at } = this.point(this.count - 1);
    const distance = Math.hypot(x - fromX, y - fromY);
    this.seconds += seconds;
    // It has wrapped round the page, or has only just come.
    if (this.count === 0 || distance > PAGE_WIDTH / 2) this.add(x, y, this.seconds);
    else
      for (let gone = STEP; gone <= distance; gone += STEP) {
        const share = gone / distance;
        const when = lerp(Math.max(at, this.seconds - seconds), this.seconds, share);
        this.add(lerp(fromX, x, share), lerp(fromY, y, share), when);
      }
  }

  draw(painter: TrailPainter): void {
    const { ribbon, motes } = this.trail;
    if (ribbon) for (const { tint, width } of this.strands) this.drawStrand(painter, ribbon, width, tint);
    if (motes) this.drawMotes(painter, motes);
  }

  private drawStrand(
    painter: TrailPainter,
    { seconds, loops, jitter = 0 }: Ribbon,
    width: number,
    tint: Tint,
  ): void {
    const stride = loops ? 1 : STRIDE;
    let lastX = NaN;
    let lastY = NaN;
    for (let index = this.count - 1 - ((this.count - 1) % stride); index >= 0; index -= stride) {
      const spent = this.spentAt(index, seconds);
      if (spent >= 1) return;
      const point = this.point(index);
      const phase = loops ? (2 * Math.PI * index * STEP) / loops.every : 0;
      const radius = loops?.radius ?? 0;
      const x = point.x + radius * Math.cos(phase) + jitter * (scatter(index) - 0.5) * 2;
      const y = point.y + radius * Math.sin(phase) + jitter * (scatter(index + 0.5) - 0.5);
      if (Math.abs(x - lastX) < PAGE_WIDTH / 3)
        painter.stroke(lastX, lastY, x, y, width * (1 - spent * spent), tint);
      lastX = x;
      lastY = y;
    }
  }

  private drawMotes(
    painter: TrailPainter,
    { seconds, every, rise, spread, rock = 0, flaps = 0 }: Motes,
  ): void {
    const stride = Math.round(every / STEP);
    for (let turn = Math.floor((this.count - 1) / stride); turn >= 0; turn--) {
      const spent = this.spentAt(turn * stride, seconds);
      if (spent >= 1) return;
      const { x, y, at } = this.point(turn * stride);
      const clock = this.seconds - at + turn * 0.37;
      const size = Math.min(1, 0.5 + 4 * spent, 3 * (1 - spent));
      const wings = 0.65 + 0.35 * Math.cos(2 * Math.PI * flaps * clock);
      const aside = (scatter(turn) - 0.5) * 2 * spread * Math.sqrt(spent);
      const up = rise * spent * (0.5 + scatter(turn + 0.5));
      painter.mote(turn % 3, x + aside, y + up, size * wings, size, rock * Math.sin(5 * clock));
    }
  }

  /** From 0 to 1. In a flight the kept points run out before their time does. */
  private spentAt(index: number, seconds: number): number {
    return Math.max((this.seconds - this.point(index).at) / seconds, (this.count - index) / KEPT_POINTS);
  }

  private point(index: number): { x: number; y: number; at: number } {
    return this.points.at(index % KEPT_POINTS) ?? { x: 0, y: 0, at: -Infinity };
  }

  private add(x: number, y: number, at: number): void {
    const point = this.point(this.count++);
    point.x = x;
    point.y = y;
    point.at = at;
  }
}
