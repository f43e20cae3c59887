import { freeGone } from '../../../engine/sim/entity.ts';
import { Random } from '../../../engine/sim/random.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { Brick } from '../../balls/index.ts';
import type { ArenaEnemy } from '../../climb/index.ts';
import { attackerOf } from '../barrier/legend.ts';
import type { AttackerKind } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import { Threat, type Attack } from './threat.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0004;

/** The share of a rest that comes before a brick's first attack. */
const FIRST_REST = { min: 0.1, max: 0.7 };

const touches = (threat: Threat, { x, y }: Vec, width: number, height: number): boolean =>
  2 * Math.abs(threat.x - x) < threat.width + width && 2 * Math.abs(threat.y - y) < threat.height + height;

/** The attacks under way in an arena, and the bricks that will make more. */
export class Threats {
  readonly all: Threat[] = [];
  /** For attacks to aim with. */
  readonly random: Random;
  private attackers: { readonly brick: Brick; readonly kind: AttackerKind; ticksLeft: number }[] = [];

  constructor(private readonly world: BreakthroughWorld) {
    this.random = new Random(world.climb.seed ^ STREAM);
  }

  /** Wakes the arena's attacking bricks, each at a time of its own. */
  arm(): void {
    this.attackers = this.world.arena.barrier.bricks.flatMap((brick) => {
      const kind = attackerOf(brick);
      return kind
        ? {
            brick,
            kind,
            ticksLeft: this.drawRest(kind) * this.random.between(FIRST_REST.min, FIRST_REST.max),
          }
        : [];
    });
  }

  announce(attack: Attack, enemy: ArenaEnemy, source: Brick): void {
    for (const launch of attack.aim(this.world, source)) {
      const threat = new Threat(this.world.nextId(), attack, enemy, source, launch);
      this.all.push(threat);
      this.report('attack-announced', threat);
    }
  }

  pop(threat: Threat, by: 'stomp' | 'ball' | 'perk'): void {
    if (threat.gone) return;
    const { id, variant: name, x, y } = threat;
    this.end(threat);
    this.world.emit({ type: 'threat-popped', id, name, by, x, y });
    this.world.starField.spillFrom(threat);
  }

  endAll(): void {
    for (const threat of this.all) this.end(threat);
  }

  /** Ends every threat, and no brick makes another. */
  disarm(): void {
    this.endAll();
    this.attackers = [];
  }

  play(): void {
    const { attackers: rules } = this.world.rules;
    for (const threat of this.all) if (!threat.gone) this.advance(threat);
    for (const attacker of this.attackers) {
      const { brick, kind } = attacker;
      // It rests only once its attack is over, so that no pace makes a shield last for ever.
      if (this.all.some(({ source }) => source === brick)) continue;
      attacker.ticksLeft -= this.world.kit.stats.attackPace;
      if (!rules || brick.gone || attacker.ticksLeft > 0) continue;
      attacker.ticksLeft = this.drawRest(kind);
      this.announce(rules[kind].attack, kind, brick);
    }
    freeGone(this.all);
  }

  private drawRest(kind: AttackerKind): number {
    const { min = 0, max = 0 } = this.world.rules.attackers?.[kind].restTicks ?? {};
    return this.random.between(min, max);
  }

  private advance(threat: Threat): void {
    const { world } = this;
    const { attack } = threat;
    threat.beginTick();
    if (!threat.isLaunched && threat.source.gone) {
      this.end(threat);
      return;
    }
    threat.advance(world.arena.floorY);
    if (threat.ticks === attack.warningTicks) {
      this.report('attack-launched', threat);
      attack.launched?.(threat, world);
      world.kit.notify('attackLaunched', world, threat);
    } else if (threat.isLaunched) {
      attack.acts?.(threat, world);
      const isOffPage = threat.top < world.ink.y || threat.right < 0 || threat.left > PAGE_WIDTH;
      if (threat.age >= 1 || isOffPage) this.end(threat);
      else if (!attack.isHarmless) this.meet(threat);
    }
  }

  /** Nothing here moves as far in a tick as it is wide, so no sweep is needed. */
  private meet(threat: Threat): void {
    const { world } = this;
    const { hopper, field } = world;
    const { hurtBox, feetWidth } = hopper.rules;
    const { isSoft } = threat.attack;
    const isUnderfoot = hopper.state === 'falling' && hopper.previousY > threat.top;
    if (isSoft && isUnderfoot && touches(threat, hopper, feetWidth, hopper.height)) {
      this.pop(threat, 'stomp');
      world.combo.stomp();
    } else if (isSoft && field.balls.some((ball) => touches(threat, ball, ball.width, ball.height)))
      this.pop(threat, 'ball');
    else if (touches(threat, hopper, hurtBox.width, hurtBox.height)) world.hurt(threat, threat.enemy);
  }

  private end(threat: Threat): void {
    if (!threat.gone && threat.isLaunched) threat.attack.ended?.(threat, this.world);
    threat.gone = true;
  }

  private report(type: 'attack-announced' | 'attack-launched', { id, variant, enemy, x, y }: Threat): void {
    const fields = { id, name: variant, enemy, x, y };
    // Spelt out, because the compiler matches no union of types against so many events.
    this.world.emit(type === 'attack-announced' ? { type, ...fields } : { type, ...fields });
  }
}
