import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { keyName, steeringKeys, type Wording } from '../../../views/key-names.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { PRAISE_SECONDS, type Lesson, type Lessons } from './lessons.ts';

const bothPairs = (keys: Keys) => ({ first: steeringKeys(keys, 0), second: steeringKeys(keys, 1) });
const onAnyDevice = (words: () => string): Wording => ({ keyboard: words, touch: words, gamepad: words });

const HINTS: Wording = {
  keyboard: (keys) => t('hint.keys', { ...bothPairs(keys), fire: keyName(keys, 'fire') }),
  touch: () => t('hint.touch'),
  gamepad: () => t('hint.pad'),
};
const DIVING_HINTS: Wording = {
  keyboard: (keys) =>
    t('hint.diving.keys', {
      steer: steeringKeys(keys, 0),
      fire: keyName(keys, 'fire'),
      dive: keyName(keys, 'use'),
    }),
  touch: () => t('hint.diving.touch'),
  gamepad: () => t('hint.diving.pad'),
};
const LESSON_TEXTS: Readonly<Record<Lesson, Wording>> = {
  steer: {
    keyboard: (keys) => t('steer.keys', bothPairs(keys)),
    touch: () => t('steer.touch'),
    gamepad: () => t('steer.pad'),
  },
  wrap: onAnyDevice(() => t('wrap')),
  stars: onAnyDevice(() => t('stars')),
  dive: {
    keyboard: (keys) => t('dive.keys', { dive: keyName(keys, 'use') }),
    touch: () => t('dive.touch'),
    gamepad: () => t('dive.pad'),
  },
  shoot: {
    keyboard: (keys) => t('shoot.keys', { fire: keyName(keys, 'fire') }),
    touch: () => t('shoot.touch'),
    gamepad: () => t('shoot.pad'),
  },
};
/** Below the warning pins, or once monsters act, over what has been climbed already. */
const LESSON_Y = { high: 778, low: 215 };
const LESSON_STYLE = { size: 31, tint: TINTS.ink };
const LOW_LESSON_STYLE = { ...LESSON_STYLE, halo: TINTS.white };
const STYLE = { size: 27, tint: TINTS.ink };
/** The hint fades over this much of the climb. */
const FADE_HEIGHT = 300;

/** The controls, written under the top bar until the player is on their way. */
export function drawHints(
  batch: SpriteBatch,
  { flourishes, frames, rules }: ClimbKit,
  device: Device,
  keys: Keys,
  climbed: number,
): void {
  const alpha = Math.min(1, 2 - climbed / FADE_HEIGHT);
  if (alpha <= 0) return;
  // A Daily's targets lie just under the top bar.
  const y = PAGE_HEIGHT - (rules.finish ? 140 : 108);
  batch.draw(frames.swipe, PAGE_WIDTH / 2, y, 1, 1, -0.02, alpha * 0.9, TINTS.yellow);
  flourishes.font.draw(
    batch,
    (rules.dive ? DIVING_HINTS : HINTS)[device](keys),
    PAGE_WIDTH / 2,
    y,
    STYLE,
    alpha,
  );
}

/** A first run's current lesson, with arrows that act it out around the hopper. `hopper` is on the page. */
export function drawLesson(
  { back, front: batch }: Pick<Stage, 'back' | 'front'>,
  { flourishes, frames, rules }: ClimbKit,
  { current, age, sinceLearnt }: Lessons,
  device: Device,
  keys: Keys,
  hopper: Vec,
): void {
  if (!current) return;
  const alpha = Math.min(1, age * 5, (PRAISE_SECONDS - sinceLearnt) * 4);
  const tint = sinceLearnt > 0 ? TINTS.green : TINTS.yellow;
  const isLow = rules.dive !== undefined && current !== 'steer';
  const y = LESSON_Y[isLow ? 'low' : 'high'];
  (isLow ? back : batch).draw(frames.swipe, PAGE_WIDTH / 2, y, 1, 1.05, -0.02, alpha * 0.8, tint);
  const style = isLow ? LOW_LESSON_STYLE : LESSON_STYLE;
  flourishes.font.draw(batch, LESSON_TEXTS[current][device](keys), PAGE_WIDTH / 2, y, style, alpha);

  const nudge = 6 * Math.sin(age * 7);
  if (current === 'stars') return;
  if (current === 'dive') {
    batch.draw(frames.arrow, hopper.x, hopper.y - 96 + nudge, 1.2, 1.2, Math.PI, alpha, tint);
    return;
  }
  if (current === 'shoot') {
    batch.draw(frames.crosshair, hopper.x, hopper.y + 130 + nudge, 1.2, 1.2, 0, alpha);
    return;
  }
  for (let side = -1; side <= 1; side += 2) {
    // To show the wrap, both point the same way: out at the nearer edge, and in at the other.
    const way = current === 'steer' ? side : Math.sign(hopper.x - PAGE_WIDTH / 2) || 1;
    const x = current === 'steer' ? hopper.x + side * 88 : PAGE_WIDTH / 2 + side * (PAGE_WIDTH / 2 - 30);
    batch.draw(frames.arrow, x + way * nudge, hopper.y, 1.2, 1.2, (-way * Math.PI) / 2, alpha, tint);
  }
}
