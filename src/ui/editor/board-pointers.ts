import type { Press } from '../../engine/host/input/pointers.ts';
import { box, contains, grow } from '../../engine/render/box.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { add, length, scale, subtract, type Vec } from '../../engine/sim/vec.ts';
import type { Needs } from '../shell/services.ts';
import { pinched, ROOM, toField } from './board.ts';
import type { Workshop } from './workshop.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A second finger begins a pinch if it lands this soon after the first, or before that has gone this far. */
const PINCH = { ms: 250, travel: 12 };
/** Of the wheel's pixels, for twice the size. */
const WHEEL_DOUBLING = 400;
/** A handle at the field's edge may be pressed from this far outside it. */
const EDGE_SLACK = 20;

/** Turns presses on the board into gestures, pans and pinches. */
export class BoardPointers {
  /** The one press that the hand follows. */
  private worker: Press | undefined;
  /** The presses that move the lens, and where each was last seen on the sheet. */
  private readonly steerers = new Map<Press, Vec>();
  /** A finger that came down beside the field. It may be a resting thumb, or half of a pinch. */
  private bystander: Press | undefined;

  constructor(
    private readonly needs: Needs<'input' | 'display' | 'nav'>,
    private readonly workshop: Workshop,
    private readonly isInFront: () => boolean,
    signal: AbortSignal,
  ) {
    const { pointers } = needs.input;
    pointers.began.listen((press) => this.begin(press), signal);
    pointers.dragged.listen(({ press }) => this.drag(press), signal);
    pointers.released.listen(() => this.settle(), signal);
    window.addEventListener('wheel', (event) => this.roll(event), { signal, passive: false });
  }

  /** Where a mouse is over the field, or a finger is at work. */
  get pointed(): Vec | undefined {
    const { device, pointers } = this.needs.input;
    const at = this.worker?.at ?? (device === 'keyboard' && this.isInFront() ? pointers.mouse : undefined);
    return at && contains(ROOM, this.onSheet(at)) ? this.onField(at) : undefined;
  }

  /** Lets go of presses that are over. One that the browser cancels sends no release, so call it each frame. */
  settle(): void {
    const live = [...this.needs.input.pointers.presses.values()];
    const ended = [this.worker, ...this.steerers.keys()].filter((press) => press && !live.includes(press));
    if (this.bystander && !live.includes(this.bystander)) this.bystander = undefined;
    if (ended.length === 0) return;
    for (const press of ended) this.steerers.delete(press as Press);
    this.finish();
    this.needs.nav.refresh();
  }

  finish(): void {
    if (this.worker) this.workshop.hand.lift();
    this.worker = undefined;
  }

  private onSheet(at: Vec): Vec {
    const sheet = this.needs.display.layout.menu;
    return scale(subtract(at, sheet.place), 1 / sheet.scale);
  }

  private onField(at: Vec): Vec {
    return toField(this.workshop.board, this.onSheet(at));
  }

  private begin(press: Press): void {
    this.settle();
    const { hand, tools, board, chosen } = this.workshop;
    if (!this.isInFront() || !contains(grow(ROOM, 8), this.onSheet(press.at))) return;
    const partner = this.partnerOf(press);
    const field = grow(box(0, 0, PAGE_WIDTH, board.depth), chosen ? EDGE_SLACK : 0);
    if (partner) {
      hand.cancel();
      this.worker = undefined;
      for (const each of [partner, press]) this.steerers.set(each, this.onSheet(each.at));
    } else if (this.worker || this.steerers.size > 0) return;
    else if (press.isTouch && !contains(field, this.onField(press.at))) this.bystander = press;
    else if (tools.tool === 'pan' || press.button === MIDDLE_BUTTON)
      this.steerers.set(press, this.onSheet(press.at));
    else {
      hand.lift();
      this.worker = press;
      tools.isOnGrid = false;
      hand.press(this.onField(press.at), press.button === RIGHT_BUTTON ? 'erase' : tools.tool);
    }
  }

  /** The finger that `press` makes a pinch with. */
  private partnerOf(press: Press): Press | undefined {
    const { worker, bystander, steerers } = this;
    if (!press.isTouch || steerers.size > 1) return undefined;
    const isFresh = (other: Press): boolean => press.startedAtMs - other.startedAtMs < PINCH.ms;
    if (worker)
      return worker.isTouch && (isFresh(worker) || worker.travelled < PINCH.travel) ? worker : undefined;
    return [...steerers.keys()][0] ?? (bystander && isFresh(bystander) ? bystander : undefined);
  }

  private drag(press: Press): void {
    if (press === this.worker) this.workshop.hand.drag(this.onField(press.at));
    if (!this.steerers.has(press)) return;
    const before = spanOf([...this.steerers.values()]);
    this.steerers.set(press, this.onSheet(press.at));
    const after = spanOf([...this.steerers.values()]);
    this.steer(before.middle, after.middle, after.width / before.width);
  }

  private roll(event: WheelEvent): void {
    const at = this.onSheet({ x: event.clientX, y: event.clientY });
    if (!this.isInFront() || this.worker || !contains(ROOM, at)) return;
    event.preventDefault();
    this.steer(at, at, 2 ** (-event.deltaY / WHEEL_DOUBLING));
    this.needs.nav.refresh();
  }

  private steer(from: Vec, to: Vec, factor: number): void {
    const { tools, board } = this.workshop;
    tools.lens = pinched(board, tools.lens, from, to, factor);
  }
}

/** Of one finger or two. */
function spanOf(fingers: readonly Vec[]): { middle: Vec; width: number } {
  const [first, last] = [fingers[0] as Vec, fingers.at(-1) as Vec];
  return { middle: scale(add(first, last), 0.5), width: Math.max(1, length(subtract(first, last))) };
}
