import type { Random } from '../../../engine/sim/random.ts';
import type { Pattern, PatternRules } from '../rules/pattern.ts';

/** Decides when a pattern comes, and which. One that has not come yet goes first. */
export class PatternDeck {
  private readonly drawn: Pattern[] = [];
  private dueHeight = 0;

  constructor(
    readonly rules: PatternRules,
    private readonly random: Random,
  ) {}

  draw(height: number): Pattern | undefined {
    if (height < this.dueHeight) return undefined;
    const recent = this.drawn.slice(Math.max(0, this.drawn.length - this.rules.memory));
    const open = this.rules.deck.filter(
      (pattern) =>
        pattern.fromHeight <= height &&
        height < (pattern.untilHeight ?? Infinity) &&
        !recent.includes(pattern),
    );
    // Later patterns are likelier, so that the mix keeps getting harder.
    const pattern =
      open.find((one) => !this.drawn.includes(one)) ??
      this.random.pick(open, ({ fromHeight }) => fromHeight + height * this.rules.evenness);
    if (!pattern) return undefined;
    if (this.drawn.includes(pattern)) this.drawn.splice(this.drawn.indexOf(pattern), 1);
    this.drawn.push(pattern);
    return pattern;
  }

  restFrom(height: number): void {
    this.dueHeight = height + this.random.integer(this.rules.spacing.min, this.rules.spacing.max);
  }
}
