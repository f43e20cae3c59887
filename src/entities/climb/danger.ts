import { CoursePart } from './course-part.ts';
import type { ClimbEvent, PartEvent, Weapon } from './events.ts';
import type { DangerRules } from './rules/climb-rules.ts';

/** A monster or a hazard. They differ only in what a touch costs and in the events that they report. */
export abstract class Danger<Rules extends DangerRules = DangerRules> extends CoursePart {
  declare readonly rules: Rules;
  /** Infinity for one that can be neither shot nor stomped. */
  hitsLeft: number;

  constructor(id: number, rules: Rules, x: number, bottom: number) {
    super(id, rules, x, bottom + rules.height / 2);
    this.hitsLeft = rules.hits;
  }

  get variant(): Rules['variant'] {
    return this.rules.variant;
  }

  /** Whether bullets and feet meet it. */
  get isSolid(): boolean {
    return this.hitsLeft < Infinity;
  }

  /** A bullet takes one hit from it, and a stomp takes all. */
  strike(player: number, by: Weapon): ClimbEvent {
    this.hitsLeft = by === 'stomp' ? 0 : this.hitsLeft - 1;
    this.gone = this.hitsLeft === 0;
    const { id, x, y } = this;
    return { ...this.describeStrike(by), player, id, x, y };
  }

  protected abstract describeStrike(by: Weapon): Strike;
}

export type Strike = Extract<PartEvent, { by: Weapon } | { hitsLeft: number }>;
