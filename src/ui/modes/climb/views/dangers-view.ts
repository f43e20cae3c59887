import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Hazard } from '../../../../entities/climb/hazard.ts';
import type { Monster } from '../../../../entities/climb/monster.ts';
import type { World } from '../../../../entities/climb/world.ts';
import { looped, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import { drawPose, type MonsterLook } from '../themes/theme-scene.ts';
import { blankPose, drawThing, type Cast } from './cast.ts';
import type { ClimbKit } from './climb-kit.ts';
import { DANGER_LOOKS, FALLING } from './looks.ts';
import { Strikes } from './strikes.ts';

type Death = Extract<ClimbEvent, { type: 'monster-killed' | 'hazard-destroyed' }>;

/** Where each hit leaves a plaster, in shares of the danger's size. */
const PLASTERS = [
  { x: 0.24, y: 0.1, angle: 0.6 },
  { x: -0.24, y: -0.2, angle: -0.4 },
];
/** Seconds. Glances that come faster share their words. */
const GLANCE_GAP = 1;
const SPECKS = 7;
const BEAM_RINGS = 3;

/** Monsters and hazards: how they idle, act, take hits and die. */
export class DangersView {
  private readonly strikes = new Strikes();
  private readonly pose = blankPose();
  private glancedAt = -Infinity;

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<World, 'monsters' | 'hazards'>,
  ) {}

  react(event: ClimbEvent): void {
    const { casts, flourishes, frames, jolt, sound } = this.kit;
    const { monsters, hazards } = this.world;
    switch (event.type) {
      case 'monster-hit':
      case 'hazard-hit':
        this.strikes.note([...monsters, ...hazards], event.id);
        flourishes.scraps(event, TINTS[this.lookOf(event.variant).colour], 6);
        jolt.strike(2);
        sound.play(CLIMB_SOUNDS.clank, -3 * event.hitsLeft);
        break;
      case 'monster-killed':
      case 'hazard-destroyed':
        this.kill(casts.knowing('monsters', event.variant), event, 'isDive' in event);
        break;
      case 'monster-wound-up':
        sound.play(this.lookOf(event.variant).sounds?.winding ?? STAKE_SOUNDS.windUp);
        break;
      case 'monster-acted':
        this.strikes.note(monsters, event.id);
        sound.play(this.lookOf(event.variant).sounds?.acting ?? STAKE_SOUNDS.act);
        break;
      case 'monster-glanced':
        this.strikes.note(monsters, event.id);
        flourishes.ring(event, TINTS.faded, 1.1);
        flourishes.burst(frames.dash, event, 8, 620, { tint: TINTS.orange, drag: 5, spin: 0, seconds: 0.28 });
        if (this.kit.moment.seconds - this.glancedAt > GLANCE_GAP)
          flourishes.say(t('glance'), { x: event.x, y: event.y + 50 }, TINTS.ink, 30);
        this.glancedAt = this.kit.moment.seconds;
        jolt.strike(2);
        sound.play(STAKE_SOUNDS.glance);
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
    this.drawMonsters(batch, blend, false);
  }

  drawMonsters(batch: SpriteBatch, blend: number, areBehind: boolean): void {
    for (const monster of this.world.monsters) {
      const { isBehind = false } = this.kit.casts.of(monster.rules)?.danger(monster.variant) ?? {};
      if (isBehind === areBehind) this.drawDanger(batch, monster, blend);
    }
  }

  private lookOf(variant: string): MonsterLook {
    return this.kit.casts.knowing('monsters', variant).danger(variant);
  }

  private kill(cast: Cast, { x, y, by, variant }: Death, isDive: boolean): void {
    const { flourishes, frames, jolt, sound } = cast.brush;
    const { dead, idle, colour } = cast.danger(variant);
    const isStomp = by === 'stomp';
    const spin = flourishes.random.between(-4, 4);
    const remains = { ...FALLING, spin, alpha: 0.8, growth: 0.6, velocityY: isStomp ? -200 : 380 };
    flourishes.splat({ x, y }, TINTS[colour], 2.2);
    flourishes.particles.emit(frames[dead ?? idle[0]], x, y, remains);
    flourishes.say(t(isDive ? 'crack' : isStomp ? 'stomp' : 'splat'), { x, y: y + 20 });
    jolt.strike(isDive ? 10 : 5, isDive ? 80 : isStomp ? 45 : 0);
    sound.play(isStomp ? CLIMB_SOUNDS.stomp : CLIMB_SOUNDS.splat);
  }

  private drawDanger(batch: SpriteBatch, danger: Monster | Hazard, blend: number): void {
    const { casts, frames, paper } = this.kit;
    const { width, height, hitsLeft, rules } = danger;
    const cast = casts.of(rules);
    if (!cast) return;
    const { pose } = this;
    const look = cast.danger(danger.variant);
    const { act = 'idle', actShare = 0, target = null } = danger.kind === 'monster' ? danger : {};
    const time = this.strikes.seconds + danger.id * 0.37;
    // It crouches and trembles as it winds up.
    const tension = act === 'winding' ? actShare : 0;
    const swell = 0.03 * Math.sin(time * 6) + 0.16 * wobble(this.strikes.since(danger)) - 0.12 * tension;
    const x = (pose.x = lerp(danger.previousX, danger.x, blend) + 3 * tension * Math.sin(time * 55));
    const y = (pose.y = lerp(danger.previousY, danger.y, blend) + (swell * height) / 2);
    const speed = danger.x - danger.previousX;
    // What flies banks into its path and beats faster; what has a front turns it to its target or the open page.
    const heading = act === 'winding' || speed === 0 ? (target?.x ?? PAGE_WIDTH / 2) - danger.x : speed;
    const facing = look.facesLeft && heading > 0 ? -1 : 1;
    pose.angle = (look.spin ?? 0) * time - (danger.lift ? 0.12 : 0.04) * speed;
    pose.frame = looped(
      look[act] ?? look.idle,
      time,
      danger.lift || act === 'winding' || act === 'acting' ? 8 : 4,
    );
    pose.scaleX = facing * (1 - swell / 2);
    pose.scaleY = 1 + swell;
    pose.alpha = 1;
    paper.glow(batch, x, y, width, height);
    if (danger.kind === 'monster') drawThing(batch, danger, look, pose, cast.brush);
    else drawPose(batch, pose, cast.brush);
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
