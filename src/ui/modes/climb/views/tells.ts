// How a danger shows what it is about to do: red says where, and filling says when. All draw in the world.
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Attack } from '../../../../entities/climb/attack.ts';
import type { Monster } from '../../../../entities/climb/monster.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import type { ClimbKit } from './climb-kit.ts';

type TellKit = Pick<ClimbKit, 'frames' | 'moment'>;

const DASH_GAP = 27;
const MOST_DASHES = 44;
const CURVE_STEPS = 240;
const ALARM_REACH = 32;

function drawDash(
  batch: SpriteBatch,
  { frames }: TellKit,
  x: number,
  y: number,
  angle: number,
  isFilled: boolean,
): void {
  batch.draw(frames['danger-dash'], x, y, 1, isFilled ? 1.2 : 0.75, angle, isFilled ? 1 : 0.55);
}

/** It keeps to the page, so that a danger above or below it still gives warning. */
export function drawAlarm(
  batch: SpriteBatch,
  { frames, moment }: TellKit,
  x: number,
  y: number,
  share: number,
): void {
  const size = Math.min(1, 0.4 + share * 6) * lerp(0.85, 1.1, share) + 0.3 * wobble(share * 0.7);
  const atX = clamp(x, ALARM_REACH, PAGE_WIDTH - ALARM_REACH);
  const atY = clamp(y, moment.cameraY + ALARM_REACH, moment.cameraY + BELOW_TOP_BAR - ALARM_REACH);
  batch.draw(frames.alarm, atX, atY, size, size, 0.14 * share * Math.sin(moment.seconds * 38));
}

/** From the monster, which is drawn at `from`, to a ring that closes on its target. */
export function drawAim(batch: SpriteBatch, kit: TellKit, monster: Monster, from: Vec): void {
  const { target, actShare, width, height } = monster;
  if (!target) return;
  const [across, up] = [target.x - from.x, target.y - from.y];
  const length = Math.hypot(across, up);
  const angle = Math.atan2(up, across);
  for (let along = Math.min(width, height) * 0.65; along < length - 30; along += DASH_GAP) {
    const share = along / length;
    drawDash(batch, kit, from.x + across * share, from.y + up * share, angle, share < actShare * 1.1);
  }
  const size = lerp(1.7, 0.95, actShare);
  batch.draw(kit.frames.target, target.x, target.y, size, size, actShare * 2, 0.5 + actShare);
}

/** Dashes along any line, of which `filled` is the share that is filled. */
export function drawCurve(
  batch: SpriteBatch,
  kit: TellKit,
  line: (share: number) => Vec,
  filled: number,
): void {
  let last = line(0);
  for (let step = 1; step <= CURVE_STEPS; step++) {
    const next = line(step / CURVE_STEPS);
    const [across, up] = [next.x - last.x, next.y - last.y];
    if (Math.hypot(across, up) < DASH_GAP) continue;
    drawDash(batch, kit, next.x, next.y, Math.atan2(up, across), step / CURVE_STEPS < filled * 1.1);
    last = next;
  }
}

/** The way that an attack will fly, for as long as it lasts or stays on the page. */
export function drawPath(batch: SpriteBatch, kit: TellKit, attack: Attack): void {
  const { gravity = 0, ticks } = attack.rules;
  const middle = kit.moment.cameraY + PAGE_HEIGHT / 2;
  let { x, y } = attack;
  let up = attack.velocity.y;
  const across = attack.velocity.x;
  for (let dash = 0, spent = 0; dash < MOST_DASHES && spent < ticks; dash++) {
    const speed = Math.hypot(across, up);
    const step = (2 * DASH_GAP) / (speed + Math.sqrt(speed * speed + 2 * Math.abs(gravity) * DASH_GAP));
    x += across * step;
    y += (up - (gravity * step) / 2) * step;
    up -= gravity * step;
    spent += step;
    if (Math.abs(y - middle) < PAGE_HEIGHT)
      drawDash(batch, kit, x, y, Math.atan2(up, across), dash < attack.warning * MOST_DASHES * 0.7);
  }
}

/** The box that an attack will fill. */
export function drawBox(batch: SpriteBatch, { frames }: TellKit, attack: Attack): void {
  const { x, y, width, height, left, right, top, bottom, warning } = attack;
  const { solid, 'danger-dash': dash } = frames;
  const isTall = height > width;
  batch.stretch(solid, x, y, width, height, 0.13, TINTS.red);
  batch.stretch(
    solid,
    x,
    y,
    isTall ? width * warning : width,
    isTall ? height : height * warning,
    0.3,
    TINTS.red,
  );
  for (let at = bottom + DASH_GAP / 2; at < top; at += DASH_GAP) {
    batch.draw(dash, left, at, 1, 1, Math.PI / 2);
    batch.draw(dash, right, at, 1, 1, Math.PI / 2);
  }
  for (let at = left + DASH_GAP / 2; at < right; at += DASH_GAP) {
    batch.draw(dash, at, bottom);
    batch.draw(dash, at, top);
  }
}
