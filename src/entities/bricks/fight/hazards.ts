import { boundsMeet } from '../../../engine/sim/collision/bounds.ts';
import { freeGone } from '../../../engine/sim/entity.ts';
import { Hazard } from '../../balls/hazard.ts';
import type { Brick } from '../../balls/wall/brick.ts';
import type { Field } from '../field.ts';
import type { FightEvent } from './events.ts';
import type { Attack, FightRules } from './fight-rules.ts';

/** A guardian's attacks that are under way. They pass through everything but the paddle. */
export class Hazards {
  readonly all: Hazard<Attack>[] = [];
  /** What they land on: the underside of the paddle at rest. */
  readonly floorY: number;

  constructor(
    private readonly field: Field,
    private readonly sting: FightRules['sting'],
  ) {
    const { y, height } = field.rules.paddle;
    this.floorY = y - height / 2;
  }

  get isPaddleStung(): boolean {
    return this.field.paddle.effects.has(this.sting.effect.name);
  }

  announce(attack: Attack, eye: Brick): void {
    const { field } = this;
    for (const launch of attack.aim(eye, { x: field.paddle.x, y: field.rules.paddle.y })) {
      const hazard = new Hazard(field.nextId(), attack, eye, launch);
      this.all.push(hazard);
      this.report('attack-announced', hazard);
    }
  }

  /** Plays one tick, and returns whether the paddle has parried a shot. */
  tick(): boolean {
    let isParried = false;
    for (const hazard of this.all) {
      hazard.beginTick();
      hazard.advance(this.floorY);
      if (hazard.ticks === hazard.attack.warningTicks) this.report('attack-launched', hazard);
      hazard.gone = hazard.age >= 1 || hazard.top < 0;
      const outcome = hazard.isLaunched && !hazard.gone && this.meet(hazard);
      if (outcome) this.report(outcome, hazard);
      isParried ||= outcome === 'threat-parried';
    }
    freeGone(this.all);
    return isParried;
  }

  private meet(hazard: Hazard<Attack>): 'threat-popped' | 'threat-parried' | 'paddle-stung' | undefined {
    const { field, sting } = this;
    const { paddle, balls, pace } = field;
    const { isSoft, isShot = false } = hazard.attack;
    if (isSoft && balls.some((ball) => boundsMeet(ball, hazard))) {
      hazard.gone = true;
      return 'threat-popped';
    }
    if (!boundsMeet(paddle, hazard)) return undefined;
    hazard.gone = isShot;
    if (isShot && paddle.bumping) return 'threat-parried';
    if (this.isPaddleStung) return undefined;
    paddle.effects.apply(sting.effect, field);
    pace?.heat.set(pace.heat.amount - sting.heat);
    return 'paddle-stung';
  }

  private report(
    type: Extract<FightEvent, { id: number }>['type'],
    { id, variant: name, x, y }: Hazard,
  ): void {
    this.field.emit({ type, id, name, x, y } as FightEvent);
  }
}
