import { prefersReducedMotion } from '../../engine/host/motion.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Layout, Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from './scene.ts';
import type { Needs } from './services.ts';
import { wornOutfit } from '../screens/progress/looks.ts';
import { looped, wobble } from '../views/animation.ts';
import { climbAtlas } from '../modes/climb/views/climb-atlas.ts';
import { HopperFigure } from '../modes/climb/views/hopper-figure.ts';
import { MONSTER_LOOKS } from '../modes/climb/views/looks.ts';
import { Flourishes } from '../views/flourishes.ts';
import { drawPaper } from '../views/paper.ts';

const HOP_SECONDS = 0.85;
const HOP_HEIGHT = 105;
const HOPPER_SIZE = 1.35;
/** The platform's top, down from the top of the sheet. */
const GROUND = 430;

/** What is drawn from one outfit's atlas. */
interface Cast {
  readonly atlas: ReturnType<typeof climbAtlas>;
  readonly figure: HopperFigure;
  readonly flourishes: Flourishes;
}

const castFrom = (atlas: Cast['atlas']): Cast => ({
  atlas,
  figure: new HopperFigure(atlas.frames),
  flourishes: new Flourishes(atlas.frames),
});

/** The page behind the start menu, where the hopper bounces. Its world hangs from the sheet's top, at y = 0. */
export class TitleScene implements PageScene {
  readonly name = 'start';
  private cast: Cast;
  private size = { width: PAGE_WIDTH, height: PAGE_HEIGHT };
  private seconds = 0;

  constructor(private readonly needs: Needs<'stage' | 'save'>) {
    this.cast = castFrom(this.wornAtlas());
  }

  get atlas(): Cast['atlas'] {
    return this.cast.atlas;
  }

  get activity(): PageScene['activity'] {
    return prefersReducedMotion() ? 'still' : 'moving';
  }

  arrange({ menu }: Layout): Sheet {
    if (this.wornAtlas() !== this.atlas) this.cast = castFrom(this.wornAtlas());
    this.size = menu;
    return menu;
  }

  frame(elapsedMs: number): void {
    const { stage } = this.needs;
    const { back, world } = stage;
    const { figure, flourishes } = this.cast;
    const { frames } = this.atlas;
    const step = prefersReducedMotion() ? 0 : elapsedMs / 1000;
    const seconds = (this.seconds += step);
    const sinceLanding = seconds % HOP_SECONDS;
    const hop = sinceLanding / HOP_SECONDS;
    const x = PAGE_WIDTH / 2 + 26 * Math.sin(seconds * 0.9);
    if (sinceLanding < step) {
      figure.bounce();
      flourishes.dust({ x, y: -GROUND });
    }
    figure.advance(step, Math.cos(seconds * 0.9), 12 * (0.5 - hop));
    flourishes.advance(step);

    stage.scrollTo(0, -this.size.height);
    drawPaper(back, frames, 0, this.size);
    world.draw(frames['doodle-0'], 110, -262, 1, 1, 0.1);
    world.draw(frames['platform-broken'], 92, -385, 0.85, 0.85, 0.06);
    const monster = frames[looped(MONSTER_LOOKS.scribble.idle, seconds, 4)];
    world.draw(monster, 458, -320 + 9 * Math.sin(seconds * 2), 0.72, 0.72, 0.08 * Math.sin(seconds * 1.3));
    world.draw(frames['platform-normal'], PAGE_WIDTH / 2, -GROUND - 19 - 8 * wobble(sinceLanding), 1.3);
    flourishes.draw(world);
    figure.draw(world, x, -GROUND + 40 * HOPPER_SIZE + 4 * HOP_HEIGHT * hop * (1 - hop), HOPPER_SIZE);
  }

  controls(): NamedControl[] {
    return [];
  }

  private wornAtlas(): Cast['atlas'] {
    return climbAtlas(wornOutfit(this.needs.save.value));
  }
}
