// Effects for any carrier. All that is known here is how long one lasts, how it stacks and how it is copied.

/**
 * What happens when one of its group is already running. `refresh` winds that one's time up again,
 * `add` runs beside it, and `replace` ends it first.
 */
export type Stacking = 'refresh' | 'add' | 'replace';

export interface EffectTerms {
  readonly name: string;
  /** 0 is instant: it is applied and leaves nothing. Infinity lasts until it is ended. */
  readonly ticks: number;
  readonly stacking: Stacking;
  /** The effects that it stacks with. Its name by default. */
  readonly group?: string;
  /** Where each copy's own `amount` starts. */
  readonly amount?: number;
}

/** A prototype, shared by all who carry it. A carrier extends this with hooks of its own. */
export interface Effect<Carrier, World> extends EffectTerms {
  applied?(carrier: Carrier, world: World, own: Running): void;
  tick?(carrier: Carrier, world: World, own: Running): void;
  removed?(carrier: Carrier, world: World, own: Running): void;
}

/** One carrier's copy of an effect. */
export interface Running<Kind extends EffectTerms = EffectTerms> {
  readonly effect: Kind;
  /** A hook may set this to 0, to end the effect at its next tick. */
  ticksLeft: number;
  totalTicks: number;
  /** The copy's own number, such as a boost that decays. */
  amount: number;
}

const groupOf = ({ group, name }: EffectTerms): string => group ?? name;

/** The effects on one carrier, oldest first. */
export class Effects<Carrier, World, Kind extends Effect<Carrier, World>> {
  /** Replaced, never altered, so that a hook may apply or end effects while the list is walked. */
  running: readonly Running<Kind>[] = [];

  constructor(private readonly carrier: Carrier) {}

  has(name: string): boolean {
    return this.running.some(({ effect }) => effect.name === name);
  }

  apply(effect: Kind, world: World): void {
    const { ticks, stacking, amount = 0 } = effect;
    const isRival = (other: Kind): boolean => groupOf(other) === groupOf(effect);
    const refreshed = stacking === 'refresh' && this.running.find((own) => isRival(own.effect));
    if (refreshed) {
      if (refreshed.ticksLeft < ticks) refreshed.ticksLeft = refreshed.totalTicks = ticks;
      return;
    }
    if (stacking === 'replace') this.end(world, isRival);
    const own = { effect, ticksLeft: ticks, totalTicks: ticks, amount };
    if (ticks > 0) this.running = [...this.running, own];
    effect.applied?.(this.carrier, world, own);
  }

  tick(world: World): void {
    for (const own of this.running) {
      if (own.ticksLeft > 0) own.effect.tick?.(this.carrier, world, own);
      if (--own.ticksLeft <= 0) this.remove(own, world);
    }
  }

  end(world: World, which: (effect: Kind) => boolean = () => true): void {
    for (const own of this.running) if (which(own.effect)) this.remove(own, world);
  }

  prolong(ticks: number, which: (effect: Kind) => boolean): void {
    for (const own of this.running) {
      if (!which(own.effect)) continue;
      own.ticksLeft += ticks;
      own.totalTicks = Math.max(own.totalTicks, own.ticksLeft);
    }
  }

  /** Takes copies of what `source` carries, as far on as they are there. They are not applied again. */
  copyFrom(source: Effects<Carrier, World, Kind>): void {
    this.running = source.running.map((own) => ({ ...own }));
  }

  private remove(own: Running<Kind>, world: World): void {
    if (!this.running.includes(own)) return;
    own.ticksLeft = 0;
    this.running = this.running.filter((other) => other !== own);
    own.effect.removed?.(this.carrier, world, own);
  }
}
