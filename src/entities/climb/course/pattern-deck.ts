import type { Random } from '../../../engine/sim/random.ts';
import type { Pattern, PatternRules } from '../rules/pattern.ts';

/** So many of the latest patterns are not drawn again. */
const MEMORY = 4;

/** Decides when a pattern comes, and which: one that is new before any other. */
export class PatternDeck {
  private readonly drawn: Pattern[] = [];
  private dueHeight = 0;

  constructor(
    readonly rules: PatternRules,
    private readonly random: Random,
  ) {}

  draw(height: number): Pattern | undefined {
    if (height < this.dueHeight) return undefined;
    const recent = this.drawn.slice(-MEMORY);
    const open = this.rules.deck.filter(
      (pattern) =>
        pattern.fromHeight <= height &&
        height < (pattern.untilHeight ?? Infinity) &&
        !recent.includes(pattern),
    );
    // Later patterns are likelier, so that the mix keeps getting harder.
    const pattern =
      open.find((one) => !this.drawn.includes(one)) ??
      this.random.pick(open, ({ fromHeight }) => fromHeight + height / 4);
    if (!pattern) return undefined;
    if (this.drawn.includes(pattern)) this.drawn.splice(this.drawn.indexOf(pattern), 1);
    this.drawn.push(pattern);
    return pattern;
  }

  restFrom(height: number): void {
    this.dueHeight = height + this.random.integer(this.rules.spacing.min, this.rules.spacing.max);
  }
}
