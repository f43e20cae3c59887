import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { Blasts } from '../../bricks/views/blasts.ts';
import { DiveTrail } from '../../climb/views/dive-trail.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

/** Seconds. Smashes that come faster share one freeze, or a swarm of balls would stop the game. */
const FREEZE_GAP = 0.5;
const BURST_GAP = 0.2;
/** An expert smashes at every bounce, and full jolts at that rate would feel like stutter. */
const RALLY_GAP = 1.4;
const FULL_JOLT = { shake: 11, freezeMs: 90 };
const RALLY_JOLT = { shake: 5, freezeMs: 30 };
/** Any more balls than this would hide each other in their flames. */
const MOST_FLAMING = 10;
/** A crack fades over its last ticks. */
const MEND_TICKS = 60;

/** The dive, the charged bounce after it, the smash, and the cracks of a miss. It draws in the world. */
export class DiveView {
  private readonly trail: DiveTrail;
  private sinceFreeze = Infinity;
  private sinceBurst = Infinity;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
    private readonly blasts: Blasts,
  ) {
    this.trail = new DiveTrail(kit, game.hopper);
  }

  react(event: BreakthroughEvent): void {
    const { flourishes, sound } = this.kit;
    if (event.type === 'dived') this.trail.begin();
    else if (event.type === 'dive-landed') this.trail.land();
    else if (event.type === 'dive-missed') {
      flourishes.scraps(event, TINTS.brown, 6);
      sound.play(BREAKTHROUGH_SOUNDS.crack);
    } else if (event.type === 'smash') this.smash(event);
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { crack, 'dive-cone': cone } = this.kit.frames;
    const { balls, dive } = this.game;
    this.sinceFreeze += seconds;
    this.sinceBurst += seconds;
    for (const { platform, ticksLeft } of dive.cracks)
      batch.draw(crack, platform.x, platform.y, 1.5, 1.1, 0, ticksLeft / MEND_TICKS);
    this.trail.draw(batch, dive.state === 'diving', dive.state === 'bouncing');
    if (balls.length > MOST_FLAMING) return;
    for (const { variant, previousX, previousY, x, y, direction } of balls) {
      if (variant !== 'smash') continue;
      const [atX, atY] = [
        lerp(previousX, x, blend) - 18 * direction.x,
        lerp(previousY, y, blend) - 18 * direction.y,
      ];
      batch.draw(cone, atX, atY, 0.55, 0.75, Math.atan2(direction.x, -direction.y), 1, TINTS.orange);
    }
  }

  private smash(at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    if (this.sinceBurst < BURST_GAP) return;
    this.sinceBurst = 0;
    flourishes.ring(at, TINTS.orange, 1.9);
    flourishes.burst(frames.dash, at, 12, 900, {
      tint: TINTS.orange,
      scale: 1.7,
      drag: 5,
      spin: 0,
      seconds: 0.3,
    });
    sound.play(BREAKTHROUGH_SOUNDS.smash);
    if (this.blasts.mayFlash())
      flourishes.particles.emit(frames['smash-burst'], at.x, at.y, {
        scale: 1.2,
        growth: 1.4,
        angle: at.x,
        seconds: 0.16,
      });
    if (this.sinceFreeze < FREEZE_GAP) return;
    const { shake, freezeMs } = this.sinceFreeze < RALLY_GAP ? RALLY_JOLT : FULL_JOLT;
    this.sinceFreeze = 0;
    jolt.strike(shake, freezeMs);
  }
}
