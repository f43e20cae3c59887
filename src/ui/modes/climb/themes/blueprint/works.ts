import { BLUEPRINT_SOUNDS } from '../../../../../../assets/sounds/themes/blueprint.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { PAGE_HEIGHT } from '../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import { otherSocket } from '../../../../../entities/climb/rules/v2/themes/blueprint/machines.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { Brush, ThemeEffects } from '../theme-scene.ts';

/** px/s, which takes a streak across the gap between two sockets as it fades. */
const STREAK = { speed: 2600, drag: 10, seconds: 0.18, alpha: 0.7, fade: 0.6 };

/** A switch's wire, empty socket and streak, and a girder's crash. */
export class Works implements ThemeEffects {
  constructor(private readonly brush: Brush<'plug' | 'socket' | 'girder'>) {}

  react(event: ClimbEvent): void {
    if (event.type === 'landed') this.streak(event.id);
    if (event.type === 'attack-blocked' && event.variant === 'girder') this.crash(event);
  }

  drawUnder(world: SpriteBatch): void {
    const { frames, game } = this.brush;
    for (const platform of game.platforms) {
      if (platform.variant !== 'switch') continue;
      const { x, y, width } = platform;
      const other = otherSocket(platform);
      world.stretch(frames.solid, (x + other) / 2, y, Math.abs(other - x) - width, 3, 0.7, TINTS.green);
      world.draw(frames.socket, other, y);
    }
  }

  /** A switch moves in the tick after a landing, so this sees it where it is leaving. */
  private streak(landedId: number): void {
    const { flourishes, frames, game, sound } = this.brush;
    for (const platform of game.platforms) {
      const { variant, id, x, y } = platform;
      if (variant !== 'switch' || id === landedId || y > game.cameraY + PAGE_HEIGHT) continue;
      const velocityX = STREAK.speed * Math.sign(otherSocket(platform) - x);
      flourishes.stains.emit(frames.plug, x, y, { ...STREAK, velocityX });
      sound.play(BLUEPRINT_SOUNDS.relay);
    }
  }

  /** It breaks up where it is, so that nothing harmless seems to fall on the hopper. */
  private crash(at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.brush;
    flourishes.particles.emit(frames.girder, at.x, at.y, {
      velocityY: 200,
      spin: 5,
      growth: 0.4,
      fade: 1,
      seconds: 0.35,
    });
    flourishes.scraps(at, TINTS.red);
    flourishes.dust(at);
    jolt.strike(4);
    sound.play(BLUEPRINT_SOUNDS.clang);
  }
}
