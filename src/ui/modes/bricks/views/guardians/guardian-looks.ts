// What each guardian draws besides its body and its eye.
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { ShownGuardian } from './guardian-kit.ts';
import type { GuardianName } from '../../../../../entities/balls/kinds.ts';

/** Draws a string of `count` beads. `along` goes from 0 to 1. */
export type DrawBeads = (count: number, placeOf: (along: number) => Vec & { size: number }) => void;

interface Pose {
  readonly guardian: ShownGuardian;
  readonly head: Vec;
  /** In seconds. */
  readonly clock: number;
}

interface GuardianLook {
  /** The parts behind its body, which stop no ball. */
  readonly drawTrailing?: (drawBeads: DrawBeads, pose: Pose) => void;
}

export const GUARDIAN_LOOKS: Readonly<Record<GuardianName, GuardianLook>> = {
  crab: {},
  snail: {},
  owl: {},
  kraken: {},
  serpent: { drawTrailing: drawCoils },
  jellyfish: { drawTrailing: drawTentacles },
};

/** Joins the head to each row of scales in turn, at alternate ends. */
function drawCoils(drawBeads: DrawBeads, { guardian, head, clock }: Pose): void {
  let from = head;
  guardian.parts.slice(1).forEach(({ grid: { origin, columns, cell } }, index) => {
    const side = index % 2 ? -1 : 1;
    const half = (columns * cell.width) / 2;
    const [middle, y] = [origin.x + half, origin.y - cell.height / 2];
    const [start, end] = [middle + side * half, middle - side * half];
    drawBeads(14, (along) => ({
      x: lerp(from.x, start, along) + side * 34 * Math.sin(along * Math.PI),
      y: lerp(from.y, y, along * along),
      size: 1,
    }));
    drawBeads(16, (along) => ({ x: lerp(start, end, along), y, size: 1 }));
    from = { x: end, y };
  });
  drawBeads(9, (along) => ({
    x: from.x + 70 * along,
    y: from.y - 22 * along * (1.3 + Math.sin(clock * 5 - along * 3)),
    size: 1 - 0.75 * along,
  }));
}

function drawTentacles(drawBeads: DrawBeads, { head, clock }: Pose): void {
  for (const aside of [-84, -42, 0, 42, 84]) {
    drawBeads(18, (along) => ({
      x: head.x + aside + 14 * along * Math.sin(clock * 3 - along * 7 + aside),
      y: head.y - 24 - 170 * along,
      size: 0.7 - 0.45 * along,
    }));
  }
}
