import type { Game, GameEvent } from '../../engine/sim/game.ts';
import { TICKS_PER_SECOND } from '../../engine/sim/units.ts';
import { hasStages } from '../daily/medals.ts';
import { DAILY_TOTALS } from '../daily/totals.ts';
import type { Credit } from '../mode.ts';
import { dailyFacts } from './daily-facts.ts';
import { attemptOf } from './daily-results.ts';
import { dailyDateOf } from './daily.ts';
import { Meter, type Facts, type Measure } from './measure.ts';
import { missionsFor } from './missions.ts';
import type { RunOutcome } from './outcome.ts';
import { payOf, RATES } from './pay.ts';
import type { RunPlan } from './run-plan.ts';
import type { Save, Tallies } from './save.ts';
import { tableOfRun, type Total } from './totals.ts';

type Meters = readonly (readonly [id: string, Meter])[];

const read = (meters: Meters): Tallies => Object.fromEntries(meters.map(([id, { value }]) => [id, value]));

/** Measures one run for the totals, the active missions and the purse. Make it before the run's first tick. */
export class RunTally {
  private readonly missions: Meters;
  private readonly totals: Meters;
  private readonly pay: Meter | undefined;
  private readonly facts: () => Facts;
  private readonly byEventType = new Map<string, Meter[]>();

  constructor(
    save: Save,
    private readonly game: Pick<Game, 'score' | 'tick'> & {
      starsCaught?: number;
      bestMultiplier?: number;
      finishLine?: { bonus: number };
    },
    private readonly plan: RunPlan,
    private readonly records: { readonly table: string; readonly totals: readonly Total[] },
  ) {
    const { mode } = plan;
    const carriedScore = game.score;
    this.facts = () => ({
      // Missions take a climb's score for its height.
      score: game.score - (game.finishLine?.bonus ?? 0) - carriedScore,
      seconds: Math.round(game.tick / TICKS_PER_SECOND),
      runs: 1,
      ...dailyFacts(save, plan, this.attempt),
      stars: game.starsCaught ?? 0,
      multiplier: game.bestMultiplier ?? 0,
    });
    const meter = (measure: Measure & { id: string }) => [measure.id, this.addMeter(measure)] as const;
    this.missions = missionsFor(save, plan).map(meter);
    this.totals = (hasStages(game) ? DAILY_TOTALS : records.totals).map(meter);
    this.pay = RATES[mode] && this.addMeter(RATES[mode]);
  }

  /** Call after each tick. */
  observe(events: readonly GameEvent[]): void {
    for (const event of events) {
      const meters = this.byEventType.get(event.type);
      if (meters) for (const meter of meters) meter.see(event);
    }
  }

  /** What the run has earned so far. */
  outcome({ isRanked, isTallied, stars = {}, feats, isTaught = false }: Credit): RunOutcome {
    const { score } = this.game;
    const { mode, seed, at, day, isSlow = false } = this.plan;
    const { attempt } = this;
    const pay = isTallied ? payOf(mode, this.pay?.value ?? 0, this.facts().seconds) : 0;
    return {
      table: tableOfRun(this.plan, this.records.table),
      ranked: isRanked && score > 0 ? { score, seed, at } : undefined,
      gained: isTallied ? this.facts().score : 0,
      totals: isTallied ? read(this.totals) : {},
      missions: isTallied ? read(this.missions) : {},
      stars,
      feats,
      pay: pay > 0 ? { stars: pay, at } : undefined,
      isTaught,
      daily: day === undefined ? undefined : { day, isSlow },
      ...(attempt && { attempt }),
    };
  }

  private addMeter(measure: Measure): Meter {
    const meter = new Meter(measure, this.facts);
    for (const type of meter.eventTypes)
      this.byEventType.set(type, [...(this.byEventType.get(type) ?? []), meter]);
    return meter;
  }

  private get attempt(): RunOutcome['attempt'] {
    const { game, plan } = this;
    const day = dailyDateOf(plan);
    return day && hasStages(game) ? { day, result: attemptOf(game, plan.isSlow) } : undefined;
  }
}
