import type { Entity } from '../../../engine/sim/entity.ts';
import { perTick } from '../../../engine/sim/units.ts';
import type { Ball } from '../../balls/ball.ts';
import { mustBreak, type GuardianName } from '../../balls/kinds.ts';
import type { BrickGrid } from '../../balls/wall/brick-grid.ts';
import type { StrikeResult, WallWorld } from '../../balls/wall/brick-wall.ts';
import type { Blow, Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import { nudge } from '../help/nudge.ts';
import type { Fighter, FightRules } from './fight-rules.ts';
import { Guardian } from './guardian.ts';
import { Hazards } from './hazards.ts';

/** A level's fight with its guardian: its phases, its turns to attack, and its fall. */
export class Fight {
  readonly guardian: Guardian;
  readonly hazards: Hazards;
  private readonly fighter: Fighter;
  private attacksMade = 0;
  private shutTicks = 0;
  // These count only ticks with a ball in flight.
  private rested = 0;
  private sinceHurt = 0;

  constructor(
    private readonly field: Field & WallWorld,
    private readonly rules: FightRules,
    name: GuardianName,
    /** The level's own bricks. */
    private readonly grid: BrickGrid,
  ) {
    this.fighter = rules.fighters[name];
    this.guardian = new Guardian(field, rules, this.fighter);
    this.hazards = new Hazards(field, rules.sting);
    this.shutEye(0);
    if (field.pace) field.pace.finale.isHeld = true;
  }

  get isOn(): boolean {
    return !this.guardian.weakSpot.gone;
  }

  get entities(): Entity[] {
    return [...this.guardian.bricks, ...this.hazards.all];
  }

  /** Before the balls move. */
  tick(): void {
    if (!this.isOn) return;
    if (this.shutTicks > 0) this.shutEye(this.shutTicks - 1);
    this.guardian.advance(this.phase.pace);
    if (this.hazards.tick()) this.strikeEye();
  }

  /** After the balls have moved, if any is in flight. It attacks, and helps a player who cannot reach its eye. */
  press(flying: readonly Ball[]): void {
    const { weakSpot, phase } = this.guardian;
    const { nudgeTicks, turnRate, lightningTicks, boltTicks } = this.rules.help;
    if (++this.rested >= this.phase.restTicks) {
      const [first, second] = this.fighter.attacks;
      this.rested = 0;
      this.hazards.announce(phase > 1 && this.attacksMade++ % 2 === 0 ? second : first, weakSpot);
    }
    if (++this.sinceHurt >= nudgeTicks) for (const ball of flying) nudge(ball, weakSpot, perTick(turnRate));
    if (this.sinceHurt >= lightningTicks && this.sinceHurt % boltTicks === 0) this.strikeEye();
  }

  /** Ends the attacks under way. */
  calm(): void {
    this.hazards.all.length = this.rested = 0;
  }

  brickStruck(brick: Brick, { by }: Blow, result: StrikeResult): void {
    const { field, rules, guardian } = this;
    const { name, weakSpot, health, fullHealth } = guardian;
    if (brick !== weakSpot || result === 'resisted') return;
    const { x, y } = weakSpot;
    if (result === 'broken') {
      field.emit({ type: 'guardian-beaten', name, x, y });
      this.crumble();
      return;
    }
    if (by !== 'lightning') this.sinceHurt = 0;
    field.emit({ type: 'guardian-hit', name, x, y });
    field.pace?.spill.throwOut(weakSpot, rules.stars.hit);
    if (health <= fullHealth * (1 - guardian.phase / rules.phases.length)) this.enrage();
    else this.shutEye(rules.winceTicks);
  }

  private get phase(): FightRules['phases'][number] {
    return this.rules.phases[this.guardian.phase - 1] as FightRules['phases'][number];
  }

  /** The next phase begins with mended armour and an attack. */
  private enrage(): void {
    const { field, rules, guardian } = this;
    const { name, weakSpot } = guardian;
    field.emit({ type: 'guardian-phase', name, phase: ++guardian.phase, x: weakSpot.x, y: weakSpot.y });
    field.pace?.spill.throwOut(weakSpot, rules.stars.phase);
    guardian.mend();
    this.shutEye(rules.guardTicks);
    this.calm();
    this.attacksMade = 0;
    this.rested = this.phase.restTicks - rules.guardTicks / 2;
  }

  private shutEye(ticks: number): void {
    this.shutTicks = ticks;
    this.guardian.weakSpot.mostDamage = ticks > 0 ? 0 : this.rules.mostDamage;
  }

  private strikeEye(): void {
    const { weakSpot } = this.guardian;
    this.field.emit({ type: 'lightning', id: weakSpot.id, x: weakSpot.x, y: weakSpot.y });
    this.field.strike(weakSpot, { by: 'lightning', damage: Infinity });
  }

  /** Every brick falls with it, and so do those that grow from them. */
  private crumble(): void {
    const { field, grid, guardian } = this;
    do {
      const standing = [...guardian.bricks, ...grid.bricks].filter(({ variant }) => mustBreak(variant));
      for (const brick of standing) field.strike(brick, { by: 'blast', damage: Infinity });
    } while (grid.remaining > 0);
    this.calm();
    if (field.pace) field.pace.finale.isHeld = false;
  }
}
