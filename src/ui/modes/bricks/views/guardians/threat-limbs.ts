// Tails, stingers, tentacles and beams, which are chains of one link. They draw in the world.
import type { Frame } from '../../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Hazard } from '../../../../../entities/balls/hazard.ts';
import type { GuardianFrames } from './guardian-kit.ts';
import type { LimbLook } from './threat-looks.ts';

/** It hurts from its launch, so it lashes out within a few ticks. */
const LASH_TICKS = 6;
/** How far its tip shows during the warning. */
const PEEK = 56;
const ROOT_LINKS = 12;

/** `x` is where the threat is drawn, between ticks. */
export function drawLimb(
  batch: SpriteBatch,
  frames: GuardianFrames,
  threat: Hazard,
  look: LimbLook,
  x: number,
): void {
  const { attack, age, warning, isLaunched, width, height, y, top } = threat;
  const [link, tip] = [frames[look.link], look.tip && frames[look.tip]];
  const isTall = height > width;
  const full = isTall ? height : width;
  const out = clamp((Math.min(age, 1 - age) * attack.lifeTicks) / LASH_TICKS, 0, 1);
  const length = isLaunched ? lerp(PEEK, full, out) : PEEK * Math.min(1, 3 * warning);
  const scale = (isTall ? width : height) / look.girth;
  const way = isTall ? 0 : Math.sign(PAGE_WIDTH / 2 - x);
  const [fromX, fromY] = isTall ? [x, top] : [x - (way * width) / 2, y];
  const draw = (frame: Frame, from: number, to: number): void => {
    const middle = (from + to) / 2;
    const stretch = (to - from + 0.5) / frame.height;
    batch.draw(
      frame,
      fromX + way * middle,
      fromY - (isTall ? middle : 0),
      scale,
      stretch,
      (way * Math.PI) / 2,
    );
  };
  const tipLength = Math.min(length, (tip?.height ?? 0) * scale);
  const links = Math.ceil((length - tipLength) / (link.height * scale));
  const step = (length - tipLength) / links;
  if (!tip && !isLaunched) return;
  for (let index = 0; index < links; index++) draw(link, index * step, (index + 1) * step);
  // A tip may have a clear margin, which one more link fills.
  if (tip && links > 0) draw(link, length - tipLength, length - tipLength + 8);
  if (tip) draw(tip, length - tipLength, length + 6);
}

/** Joins a hanging limb to its guardian, and so is drawn behind that. */
export function drawRoot(
  batch: SpriteBatch,
  frames: GuardianFrames,
  threat: Hazard,
  look: LimbLook,
  x: number,
): void {
  const { source, top, width, height, warning } = threat;
  const link = frames[look.link];
  if (height <= width) return;
  const placeX = (along: number): number =>
    look.tip ? lerp(x, source.x, along * along) : lerp(x, source.x, along);
  const placeY = (along: number): number => lerp(top, source.y, look.tip ? 1 - (1 - along) ** 2 : along);
  const scale = width / look.girth;
  for (let index = ROOT_LINKS - 1; index >= 0; index--) {
    const [from, to] = [index / ROOT_LINKS, (index + 1) / ROOT_LINKS];
    const [dx, dy] = [placeX(to) - placeX(from), placeY(to) - placeY(from)];
    const girth = lerp(scale, Math.min(scale, 30 / look.girth), from);
    const stretch = (Math.hypot(dx, dy) * (look.tip ? 1.4 : 1)) / link.height;
    const alpha = look.tip ? Math.min(1, warning * 6) : 0.6 * warning;
    batch.draw(
      link,
      placeX(from) + dx / 2,
      placeY(from) + dy / 2,
      girth,
      stretch,
      Math.atan2(-dx, dy),
      alpha,
    );
  }
}
