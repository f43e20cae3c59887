import type { Random } from '../../../engine/sim/random.ts';
import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { Hazard } from '../hazard.ts';
import { Item } from '../item.ts';
import { Monster } from '../monster.ts';
import type { CoursePart } from '../course-part.ts';
import { Platform } from '../platform.ts';
import type {
  CourseRules,
  HazardRules,
  ItemRules,
  MonsterRules,
  Motion,
  PlatformRules,
  Range,
} from '../rules/climb-rules.ts';
import type { World } from '../world.ts';

/** Where the centre of something `width` wide can be, for all of it to be on the page. */
export const onPage = (width: number): Range => ({ min: width / 2, max: PAGE_WIDTH - width / 2 });

/** Puts things into the world, each with its id and its patrols. */
export class Builder {
  private laid = 0;

  constructor(
    private readonly rules: CourseRules,
    private readonly random: Random,
    private readonly world: World,
  ) {}

  /** A lift stops at `ceiling`. */
  platform(rules: PlatformRules, x: number, y: number, ceiling = Infinity): Platform {
    return this.add(this.world.platforms, new Platform(this.nextId(), rules, x, y), ceiling);
  }

  monster(rules: MonsterRules, x: number, bottom: number): Monster {
    return this.add(this.world.monsters, new Monster(this.nextId(), rules, x, bottom));
  }

  hazard(rules: HazardRules, x: number, bottom: number): Hazard {
    return this.add(this.world.hazards, new Hazard(this.nextId(), rules, x, bottom));
  }

  item(rules: ItemRules, x: number, bottom: number): Item {
    const item = new Item(this.nextId(), rules, x, bottom);
    this.world.items.push(item);
    return item;
  }

  private add<Kind extends CoursePart & { rules: Motion }>(
    list: Kind[],
    mover: Kind,
    ceiling = Infinity,
  ): Kind {
    const {
      x,
      y,
      width,
      rules: { patrol, lift },
    } = mover;
    if (patrol) {
      const { speed, reach = PAGE_WIDTH, swings = false } = patrol;
      const { min, max } = onPage(width);
      const range = { min: Math.max(min, x - reach), max: Math.min(max, x + reach) };
      mover.patrol = { ...range, start: x, velocity: this.drawVelocity(speed, y), swings };
    }
    if (lift) {
      const range = { min: y, max: Math.min(y + lift.height, ceiling) };
      const start = this.random.integer(range.min, range.max);
      mover.lift = { ...range, start, velocity: this.drawVelocity(lift.speed, y), swings: true };
    }
    list.push(mover);
    return mover;
  }

  private drawVelocity(speed: number, height: number): number {
    const { haste } = this.rules;
    const factor = haste ? lerp(1, haste.factor, clamp(height / haste.finalHeight, 0, 1)) : 1;
    return (this.random.chance(0.5) ? speed : -speed) * factor;
  }

  /** Even, which leaves the odd ids to what play brings forth. */
  private nextId(): number {
    return 2 * ++this.laid;
  }
}
