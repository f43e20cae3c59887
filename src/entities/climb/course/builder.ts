import type { Random } from '../../../engine/sim/random.ts';
import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import type { CoursePart } from '../course-part.ts';
import { Hazard } from '../hazard.ts';
import { Item } from '../item.ts';
import { Monster } from '../monster.ts';
import { Platform } from '../platform.ts';
import { Star } from '../star.ts';
import type {
  Size,
  CourseRules,
  HazardRules,
  ItemRules,
  MonsterRules,
  PlatformRules,
} from '../rules/climb-rules.ts';
import type { World } from '../world.ts';

/** Adds parts to the world, gives each an id, and sets up its behaviours. */
export class Builder {
  private laid = 0;
  /** Laid since the last `catchUp`, and still where they were put. */
  private newParts: CoursePart[] = [];

  constructor(
    private readonly rules: CourseRules,
    private readonly random: Random,
    private readonly world: World,
  ) {}

  /** `jumpTop` is the height that a jump from the step below reaches. */
  platform(rules: PlatformRules, x: number, y: number, jumpTop = Infinity): Platform {
    return this.add(this.world.platforms, new Platform(this.nextId(), rules, x, y), jumpTop);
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

  star({ width, height }: Size, x: number, y: number): void {
    this.world.stars.push(new Star(this.nextId(), x, y, width, height));
  }

  /** Moves the new parts to where they are at `tick`. */
  catchUp(tick: number): void {
    for (const part of this.newParts) {
      for (const behaviour of part.rules.behaviours ?? []) behaviour.catchUp?.(part, tick);
    }
    this.newParts = [];
  }

  private add<Part extends CoursePart>(list: Part[], part: Part, jumpTop = Infinity): Part {
    const { haste } = this.rules;
    const speedFactor = haste ? lerp(1, haste.factor, clamp(part.y / haste.finalHeight, 0, 1)) : 1;
    const site = { random: this.random, speedFactor, jumpTop };
    for (const behaviour of part.rules.behaviours ?? []) behaviour.laid?.(part, site);
    list.push(part);
    this.newParts.push(part);
    return part;
  }

  /** The course takes the even ids, and play takes the odd ones. */
  private nextId(): number {
    return 2 * ++this.laid;
  }
}
