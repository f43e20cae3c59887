// What is shown at a hopper in a match: the prank that it holds, what ails it, and what to do about it.
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { MatchKit } from './match-kit.ts';
import { drawHearts } from './scoreboard.ts';
import { t } from './text.ts';

const ADVICE_STYLE = { size: 34, tint: TINTS.ink };
const HELD_SIZE = 54;
const TIMER_DOTS = 12;
const HEARTS_SECONDS = 1.4;

/** Its ring of dots runs down to the moment at which it throws itself. */
function drawHeld(batch: SpriteBatch, { frames, match, seats }: MatchKit, { player }: Hopper, at: Vec): void {
  const held = match.round.held[player];
  if (!held) return;
  const [x, y] = [clamp(at.x - 48, 36, PAGE_WIDTH - 36), at.y + 52];
  const tint = TINTS[seats[player]?.colour ?? 'ink'];
  batch.draw(frames.dot, x, y, 2.9, 2.9, 0, 0.9, TINTS.white);
  batch.stretch(frames[held.prank.variant], x, y, HELD_SIZE, HELD_SIZE);
  for (let dot = 0; dot < (TIMER_DOTS * held.ticksLeft) / match.rules.balloons.holdTicks; dot++) {
    const angle = (2 * Math.PI * dot) / TIMER_DOTS;
    batch.draw(frames.dot, x + 33 * Math.sin(angle), y + 33 * Math.cos(angle), 0.45, 0.45, 0, 1, tint);
  }
}

function drawDizziness(batch: SpriteBatch, { frames, moment }: MatchKit, { x, y }: Vec): void {
  for (let curl = 0; curl < 3; curl++) {
    const angle = 6 * moment.seconds + (curl * 2 * Math.PI) / 3;
    batch.draw(frames.whirl, x + 40 * Math.cos(angle), y + 44 + 9 * Math.sin(angle), 0.36, 0.36, -2 * angle);
  }
}

function adviceFor({ match }: MatchKit, hopper: Hopper): string | undefined {
  const prank = match.round.pranks.findLast(({ victim }) => victim === hopper);
  if (prank) return t(`${prank.variant}.answer`);
  return hopper.effects.has('dizzy') ? t('backward') : undefined;
}

/** `at` is where the hopper is drawn, on the page. */
export function drawBadges(
  batch: SpriteBatch,
  kit: MatchKit,
  hopper: Hopper,
  at: Vec,
  secondsSinceHurt: number,
): void {
  const { font } = kit.flourishes;
  if (hopper.effects.has('dizzy')) drawDizziness(batch, kit, at);
  drawHeld(batch, kit, hopper, at);
  if (secondsSinceHurt < HEARTS_SECONDS) drawHearts(batch, kit, hopper, at.x, at.y - 62, 0.75);
  const advice = kit.seats[hopper.player]?.isBot ? undefined : adviceFor(kit, hopper);
  if (!advice) return;
  const width = font.widthOf(advice, ADVICE_STYLE.size) + 36;
  const [x, y] = [clamp(at.x, width / 2, PAGE_WIDTH - width / 2), at.y + 108];
  batch.stretch(kit.frames.swipe, x, y, width, 56, 0.9, TINTS.yellow);
  font.draw(batch, advice, x, y, ADVICE_STYLE);
}
