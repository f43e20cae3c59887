import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { ClimbEvent, Weapon } from '../../../../entities/climb/events.ts';
import type { Hazard } from '../../../../entities/climb/hazard.ts';
import type { Monster } from '../../../../entities/climb/monster.ts';
import type { World } from '../../../../entities/climb/world.ts';
import { looped, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { DANGER_LOOKS, FALLING, type DangerLook } from './looks.ts';
import { Strikes } from './strikes.ts';

/** Where each hit leaves a plaster, in shares of the danger's size. */
const PLASTERS = [
  { x: 0.24, y: 0.1, angle: 0.6 },
  { x: -0.24, y: -0.2, angle: -0.4 },
];
const SPECKS = 7;
const BEAM_RINGS = 3;

/** Monsters and hazards: how they idle, take hits and die. */
export class DangersView {
  private readonly strikes = new Strikes();

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<World, 'monsters' | 'hazards'>,
  ) {}

  react(event: ClimbEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    const { monsters, hazards } = this.world;
    switch (event.type) {
      case 'monster-hit':
      case 'hazard-hit':
        this.strikes.note([...monsters, ...hazards], event.id);
        flourishes.scraps(event, TINTS[DANGER_LOOKS[event.variant].colour], 6);
        jolt.strike(2);
        sound.play(CLIMB_SOUNDS.clank, -3 * event.hitsLeft);
        break;
      case 'monster-killed':
      case 'hazard-destroyed':
        this.kill(DANGER_LOOKS[event.variant], event, event.by);
        break;
      case 'hurt':
      case 'shield-broke':
        this.strikes.note(monsters, event.id);
        break;
      default:
    }
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    this.strikes.seconds += seconds;
    for (const hazard of this.world.hazards) {
      this.drawBeam(batch, hazard, blend);
      this.drawDanger(batch, hazard, blend);
      if (DANGER_LOOKS[hazard.variant].spin) this.drawPull(batch, hazard);
    }
    for (const monster of this.world.monsters) this.drawDanger(batch, monster, blend);
  }

  private kill({ dead, idle, colour }: DangerLook, { x, y }: Vec, by: Weapon): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    const isStomp = by === 'stomp';
    const spin = flourishes.random.between(-4, 4);
    const remains = { ...FALLING, spin, alpha: 0.8, growth: 0.6, velocityY: isStomp ? -200 : 380 };
    flourishes.splat({ x, y }, TINTS[colour], 2.2);
    flourishes.particles.emit(frames[dead ?? idle[0]], x, y, remains);
    flourishes.say(t(isStomp ? 'stomp' : 'splat'), { x, y: y + 20 });
    jolt.strike(5, isStomp ? 45 : 0);
    sound.play(isStomp ? CLIMB_SOUNDS.stomp : CLIMB_SOUNDS.splat);
  }

  private drawDanger(batch: SpriteBatch, danger: Monster | Hazard, blend: number): void {
    const { frames, paper } = this.kit;
    const { idle, spin = 0, facesLeft } = DANGER_LOOKS[danger.variant];
    const { width, height, hitsLeft, rules } = danger;
    const time = this.strikes.seconds + danger.id * 0.37;
    const swell = 0.03 * Math.sin(time * 6) + 0.16 * wobble(this.strikes.since(danger));
    const x = lerp(danger.previousX, danger.x, blend);
    const y = lerp(danger.previousY, danger.y, blend) + (swell * height) / 2;
    const speed = danger.x - danger.previousX;
    // What flies banks into its path and beats faster; what has a front turns it to the open page.
    const angle = spin * time - (danger.lift ? 0.12 : 0.04) * speed;
    const facing = facesLeft && (speed === 0 ? x < PAGE_WIDTH / 2 : speed > 0) ? -1 : 1;
    const frame = frames[looped(idle, time, danger.lift ? 8 : 4)];
    paper.glow(batch, x, y, width, height);
    batch.draw(frame, x, y, facing * (1 - swell / 2), 1 + swell, angle);
    for (let hit = 0; hitsLeft < rules.hits - hit; hit++) {
      const at = PLASTERS[hit];
      if (at) batch.draw(frames.plaster, x + facing * at.x * width, y + at.y * height, 1, 1, at.angle);
    }
  }

  private drawBeam(batch: SpriteBatch, hazard: Hazard, blend: number): void {
    const { beam } = hazard.rules;
    if (!beam) return;
    const { frames } = this.kit;
    const x = lerp(hazard.previousX, hazard.x, blend);
    const top = hazard.bottom + 8;
    batch.stretch(frames.beam, x, top - beam.height / 2, beam.width, beam.height);
    for (let ring = 0; ring < BEAM_RINGS; ring++) {
      const risen = (this.strikes.seconds * 0.7 + ring / BEAM_RINGS) % 1;
      const y = top - (1 - risen) * (beam.height - 14);
      const alpha = Math.sin(Math.PI * risen);
      batch.stretch(frames.ring, x, y, beam.width * lerp(1, 0.6, risen), 26, alpha, TINTS.orange);
    }
  }

  /** Scraps of paper that spiral in. */
  private drawPull(batch: SpriteBatch, { x, y, width }: Hazard): void {
    for (let speck = 0; speck < SPECKS; speck++) {
      const spent = (this.strikes.seconds * 0.6 + speck / SPECKS) % 1;
      const angle = speck * 2.4 + 4 * spent * spent;
      const radius = 0.8 * width * (1 - spent * spent);
      const size = 1 - 0.8 * spent;
      const frame = this.kit.frames['scrap-1'];
      batch.draw(
        frame,
        x + radius * Math.cos(angle),
        y + radius * Math.sin(angle),
        size,
        size,
        angle,
        spent * 5,
      );
    }
  }
}
