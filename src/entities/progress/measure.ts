import type { GameEvent } from '../../engine/sim/game.ts';
import type { DailyFacts } from './daily-facts.ts';

/** Matches an event of its `type` that has every other field given here. */
export type Pattern<Event extends GameEvent> = Event extends unknown
  ? Pick<Event, 'type'> & Partial<Omit<Event, 'x' | 'y' | 'id' | 'aim' | 'normal'>>
  : never;

/** What is known of a run without its events. */
export interface Facts extends DailyFacts {
  /** Gained in this run: a level of Bricks starts with the score of those before it. */
  readonly score: number;
  readonly seconds: number;
  readonly runs: 1;
  /** The stars caught and the best multiplier, in a game that has them. */
  readonly stars: number;
  readonly multiplier: number;
}

/** A number taken from one run. */
export type Measure<Event extends GameEvent = GameEvent> = {
  /** Nothing counts after this event: "without …". */
  readonly until?: Pattern<Event>;
} & (
  | { readonly count: keyof Facts; readonly resetBy?: never }
  | {
      readonly count: Pattern<Event>;
      /** Starts the count again, and the highest count stands: "in a row". */
      readonly resetBy?: Pattern<Event>;
    }
);

const matches = (pattern: GameEvent | undefined, event: GameEvent): boolean =>
  pattern?.type === event.type &&
  Object.entries(pattern).every(([field, value]) => Reflect.get(event, field) === value);

/** Takes one measure of a run as it is played. */
export class Meter {
  private inARow = 0;
  private most = 0;
  private final: number | undefined;

  constructor(
    private readonly measure: Measure,
    private readonly facts: () => Facts,
  ) {}

  get value(): number {
    const { count } = this.measure;
    return this.final ?? (typeof count === 'string' ? this.facts()[count] : this.most);
  }

  /** Of the events that can change it. */
  get eventTypes(): Set<string> {
    const { count, resetBy, until } = this.measure;
    return new Set(
      [count, resetBy, until].flatMap((pattern) => (typeof pattern === 'object' ? pattern.type : [])),
    );
  }

  see(event: GameEvent): void {
    const { count, resetBy, until } = this.measure;
    if (matches(until, event)) this.final = this.value;
    else if (typeof count !== 'string' && matches(count, event))
      this.most = Math.max(this.most, ++this.inARow);
    else if (matches(resetBy, event)) this.inARow = 0;
  }
}
