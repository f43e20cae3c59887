import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbRules } from '../rules/climb-rules.ts';
import type { Pattern } from '../rules/pattern.ts';
import type { Builder } from './builder.ts';
import { courseTopOf, type CourseTop } from './course-top.ts';

/** Lays `pattern` above `below`, and returns its last level. */
export function layPattern(
  builder: Builder,
  rules: ClimbRules,
  pattern: Pattern,
  below: CourseTop,
  isMirrored: boolean,
): CourseTop {
  const place = (x: number): number => (isMirrored ? PAGE_WIDTH - x : x);
  const platformKinds = [rules.plainPlatform, ...rules.specialPlatforms];
  const clearY = below.highestEdge + rules.course.headroom + rules.plainPlatform.height / 2;
  let y = Math.max(below.y, clearY - (pattern.tiers[0]?.gap ?? 0));
  let top = below;
  for (const { gap, platforms = [], monster, hazard, stars = [] } of pattern.tiers) {
    y += gap;
    if (rules.stars) for (const x of stars) builder.star(rules.stars, place(x), y);
    let highestEdge = y;
    for (const [kind, x, rider] of platforms) {
      const platform = builder.platform(rowOf(platformKinds, kind), place(x), y);
      top = courseTopOf(platform);
      const load = rider && rowOf([...rules.items, ...rules.monsters], rider);
      if (load && 'takenBy' in load) builder.item(load, platform.x, platform.top);
      else if (load) builder.monster(load, platform.x, platform.top);
      highestEdge = Math.max(highestEdge, top.highestEdge + (load?.height ?? 0));
    }
    if (monster) builder.monster(rowOf(rules.monsters, monster[0]), place(monster[1]), y);
    if (hazard) builder.hazard(rowOf(rules.hazards, hazard[0]), place(hazard[1]), y);
    top = { ...top, highestEdge };
  }
  return top;
}

function rowOf<Row extends { readonly variant: string }>(rows: readonly Row[], variant: string): Row {
  const row = rows.find((one) => one.variant === variant);
  if (!row) throw new Error(`A pattern needs a ${variant}, which the rule set lacks.`);
  return row;
}
