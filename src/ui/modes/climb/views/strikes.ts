import type { Entity } from '../../../../engine/sim/entity.ts';

/** A view's clock, and when each entity was last struck. It forgets those that the game has freed. */
export class Strikes {
  seconds = 0;
  private readonly times = new WeakMap<Entity, number>();

  note(entities: readonly Entity[], id: number): void {
    const entity = entities.find((candidate) => candidate.id === id);
    if (entity) this.times.set(entity, this.seconds);
  }

  /** Seconds; Infinity for one that was never struck. */
  since(entity: Entity): number {
    return this.seconds - (this.times.get(entity) ?? -Infinity);
  }
}
