export const MAX_SEED = 0xffff_ffff;

export const isSeed = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;

/**
 * A seeded stream: a Weyl sequence through a 32-bit mixer. Courses and replays depend on its exact
 * output, so it lives here, where no dependency's update can change it.
 */
export class Random {
  private state: number;

  constructor(seed: number) {
    // Mixed first, or seeds one stride apart would give the same stream, shifted.
    this.state = mix(seed);
  }

  /** In [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (mix(this.state) >>> 0) / (MAX_SEED + 1);
  }

  /** In [min, max). */
  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.integer(0, result.length), 0, item);
    return result;
  }

  /** One of `options`, each as likely as its weight; undefined when none has any weight. */
  pick<T>(options: readonly T[], weightOf: (option: T) => number = () => 1): T | undefined {
    let roll = this.next() * options.reduce((total, option) => total + weightOf(option), 0);
    return options.find((option) => (roll -= weightOf(option)) < 0);
  }
}

function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
