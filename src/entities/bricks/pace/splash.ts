import { clamp } from '../../../engine/sim/scalar.ts';
import { length, subtract } from '../../../engine/sim/vec.ts';
import { mustBreak } from '../../balls/kinds.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import type { SplashRules } from './pace-rules.ts';

/** Deals a splash's hits to the bricks around `struck`, in a level that began with `levelHits`. */
export function splash(
  field: Field,
  struck: Brick,
  rules: SplashRules,
  levelHits: number,
  chain: number,
): void {
  const { x, y, width, height } = struck;
  const growth = 1 + rules.chainGain * (clamp(chain, 1, rules.mostChain) - 1);
  let hitsLeft = Math.floor(Math.max(rules.leastHits, rules.share * levelHits) * growth);
  // Room for all its hits at the edge of a wall, and never less than the eight cells around.
  const reach =
    Math.max(Math.sqrt((hitsLeft / rules.damage) * width * height), length({ x: width, y: height })) + 1;
  const victims = field
    .bricksWithin({ left: x - reach, right: x + reach, bottom: y - reach, top: y + reach })
    .map((brick) => ({ brick, distance: length(subtract(brick, struck)) }))
    .filter(({ brick, distance }) => brick !== struck && distance <= reach && mustBreak(brick.variant))
    .sort((a, b) => a.distance - b.distance);
  let radius = 0;
  for (const { brick, distance } of victims) {
    if (hitsLeft <= 0) break;
    const damage = Math.min(rules.damage, hitsLeft, brick.health);
    hitsLeft -= damage;
    radius = distance;
    field.strike(brick, { by: 'blast', damage, sears: true });
  }
  if (radius > 0) field.emit({ type: 'splashed', radius, x, y });
}
