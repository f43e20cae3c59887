import type { Outfit } from '../../../assets/art/shop/outfit.ts';
import { prefersReducedMotion } from '../../engine/host/motion.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Layout, Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from './scene.ts';
import {
  FIRST_MOMENT,
  HOP_SECONDS,
  hopperAt,
  HOPPER_SIZE,
  PLATFORM_BELOW,
  PLATFORM_SIZE,
  TITLE,
} from './title-places.ts';
import { looped, wobble } from '../views/animation.ts';
import { climbAtlas } from '../modes/climb/views/climb-atlas.ts';
import { HopperFigure } from '../modes/climb/views/hopper-figure.ts';
import { MONSTER_LOOKS } from '../modes/climb/views/looks.ts';
import { Flourishes } from '../views/flourishes.ts';
import { OutfitView } from '../views/outfit-view.ts';
import { drawPaper } from '../views/paper.ts';

/** As long as any trail lasts. */
const TRAIL_SECONDS = 1.5;
const TRAIL_STEP = 1 / 30;

/** What is drawn from one outfit's atlas. */
interface Cast {
  readonly outfit: Outfit;
  readonly atlas: ReturnType<typeof climbAtlas>;
  readonly figure: HopperFigure;
  readonly flourishes: Flourishes;
  readonly worn: OutfitView;
}

/** The page behind the start menu and the shop. Its world hangs from the sheet's top, at y = 0. */
export class TitleScene implements PageScene {
  readonly name = 'start';
  private cast: Cast;
  private size = { width: PAGE_WIDTH, height: PAGE_HEIGHT };
  private seconds = FIRST_MOMENT;

  constructor(
    private readonly stage: Stage,
    private readonly outfit: () => Outfit,
    private readonly playground = TITLE,
  ) {
    this.cast = this.dress();
  }

  get atlas(): Cast['atlas'] {
    if (this.outfit() !== this.cast.outfit) this.cast = this.dress();
    return this.cast.atlas;
  }

  get activity(): PageScene['activity'] {
    return prefersReducedMotion() ? 'still' : 'moving';
  }

  arrange({ menu }: Layout): Sheet {
    this.size = menu;
    return menu;
  }

  frame(elapsedMs: number): void {
    const { stage, size } = this;
    const { back, world } = stage;
    const { figure, flourishes, worn, atlas } = this.cast;
    const { frames } = atlas;
    const { ground, left, right, hasMonster } = this.playground;
    const step = prefersReducedMotion() ? 0 : elapsedMs / 1000;
    const seconds = (this.seconds += step);
    const sinceLanding = seconds % HOP_SECONDS;
    const isOutward = seconds % (2 * HOP_SECONDS) < HOP_SECONDS;
    const { x, y } = hopperAt(seconds, this.playground);
    if (sinceLanding < step) {
      figure.bounce();
      flourishes.dust({ x, y: -ground });
    }
    figure.advance(step, isOutward ? 3 : -3, 12 * (0.5 - sinceLanding / HOP_SECONDS));
    flourishes.advance(step);
    worn.follow(x, y, step);

    stage.scrollTo(0, -size.height);
    if (!worn.drawPaper(back, -size.height, size)) drawPaper(back, frames, 0, size);
    worn.drawTrail(world);
    if (hasMonster) {
      const monster = frames[looped(MONSTER_LOOKS.scribble.idle, seconds, 4)];
      world.draw(monster, 470, -320 + 9 * Math.sin(seconds * 2), 0.72, 0.72, 0.08 * Math.sin(seconds * 1.3));
    }
    const dip = 8 * wobble(sinceLanding);
    world.draw(
      frames['platform-normal'],
      left,
      -ground - PLATFORM_BELOW - (isOutward ? dip : 0),
      PLATFORM_SIZE,
    );
    world.draw(
      frames['platform-normal'],
      right,
      -ground - PLATFORM_BELOW - (isOutward ? 0 : dip),
      PLATFORM_SIZE,
    );
    flourishes.draw(world);
    figure.draw(world, x, y, HOPPER_SIZE);
  }

  controls(): NamedControl[] {
    return [];
  }

  /** The trail is already there, as if it had been worn all along. */
  private dress(): Cast {
    const outfit = this.outfit();
    const atlas = climbAtlas(outfit);
    const { frames } = atlas;
    const worn = new OutfitView(frames, outfit);
    for (let ago = TRAIL_SECONDS; ago >= 0; ago -= TRAIL_STEP) {
      const { x, y } = hopperAt(this.seconds - ago, this.playground);
      worn.follow(x, y, TRAIL_STEP);
    }
    return { outfit, atlas, worn, figure: new HopperFigure(frames), flourishes: new Flourishes(frames) };
  }
}
