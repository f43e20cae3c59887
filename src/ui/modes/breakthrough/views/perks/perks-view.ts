import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { BreakthroughGame } from '../../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../../entities/breakthrough/events.ts';
import type { BreakthroughKit } from '../breakthrough-kit.ts';
import { Firings } from './firings.ts';
import { drawGear } from './gear.ts';
import { drawLoads } from './loads.ts';
import type { PerkScene } from './perk-scene.ts';
import { drawProps } from './props.ts';

/** What perks do, as one layer in world coordinates. It goes over the bricks, and under the balls and dangers. */
export class PerksView {
  private readonly firings: Firings;
  private readonly scene: PerkScene;

  constructor(
    kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {
    this.firings = new Firings(kit, game);
    this.scene = {
      game,
      frames: kit.frames,
      font: kit.flourishes.font,
      hopper: { x: 0, y: 0 },
      blend: 0,
      clock: 0,
    };
  }

  react(event: BreakthroughEvent): void {
    if (event.type === 'perk-fired') this.firings.show(event.name, event, event.from);
  }

  draw(world: SpriteBatch, blend: number, seconds: number): void {
    const { game, scene } = this;
    const { hopper } = game;
    scene.blend = blend;
    scene.clock += seconds;
    scene.hopper.x = lerp(hopper.previousX, hopper.x, blend);
    scene.hopper.y = lerp(hopper.previousY, hopper.y, blend);
    this.firings.draw(world, scene.hopper, seconds);
    if (game.state === 'lost') return;
    drawGear(world, scene);
    if (game.arena.phase !== 'fighting') return;
    drawProps(world, scene);
    drawLoads(world, scene);
  }
}
