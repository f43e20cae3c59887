/**
 * What a monster, guardian or platform does by itself. The rules name it, and every entity and every
 * clone of a game shares the one object. So whatever changes is kept in `state` or on `self`.
 */
export interface Behaviour<Self, World, State = unknown> {
  readonly name: string;
  /** One entity's own state, as plain data that can be cloned. */
  createState?(): State;
  /** Before the player and the balls move. */
  tick?(self: Self, world: World, state: State): void;
  /** After they have moved. */
  lateTick?(self: Self, world: World, state: State): void;
}

/** The behaviours of one entity, each with its state. They run in the order given. */
export class Behaviours<Self, World> {
  private readonly states: readonly unknown[];

  constructor(private readonly list: readonly Behaviour<Self, World>[] = []) {
    this.states = list.map((behaviour) => behaviour.createState?.());
    // Clones share what is frozen, and a searching bot clones a whole course many times a second.
    if (this.states.every((state) => state === undefined)) Object.freeze(this);
  }

  /** For views and bots. Undefined if the entity lacks the behaviour. */
  stateOf<State>(behaviour: Behaviour<Self, World, State>): State | undefined {
    return this.states[this.list.findIndex(({ name }) => name === behaviour.name)] as State | undefined;
  }

  /** For the hooks that a game adds to its own kind of behaviour. */
  forEach(visit: (behaviour: Behaviour<Self, World>, state: unknown) => void): void {
    this.list.forEach((behaviour, index) => visit(behaviour, this.states[index]));
  }

  tick(self: Self, world: World): void {
    const { list, states } = this;
    for (let index = 0; index < list.length; index++) list[index]?.tick?.(self, world, states[index]);
  }

  lateTick(self: Self, world: World): void {
    const { list, states } = this;
    for (let index = 0; index < list.length; index++) list[index]?.lateTick?.(self, world, states[index]);
  }
}
