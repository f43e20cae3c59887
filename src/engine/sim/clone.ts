/**
 * A deep copy of game state that keeps classes and shared references. Frozen objects (rule sets,
 * shapes, levels) are shared, not copied. State must be plain fields, arrays, maps and sets: a
 * closure or a `#private` field would stay tied to the original.
 */
export function cloneState<T>(value: T, copies = new Map<object, unknown>()): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  return (copies.get(value) ?? copyObject(value, copies)) as T;
}

function copyObject(source: object, copies: Map<object, unknown>): unknown {
  // Registered before it is filled, so that a cycle finds it.
  const register = <Copy>(copy: Copy): Copy => {
    copies.set(source, copy);
    return copy;
  };
  if (Array.isArray(source)) {
    const copy = register<unknown[]>([]);
    for (const item of source) copy.push(cloneState(item, copies));
    return copy;
  }
  if (source instanceof Set) {
    const copy = register(new Set());
    for (const item of source) copy.add(cloneState(item, copies));
    return copy;
  }
  if (source instanceof Map) {
    const copy = register(new Map());
    for (const [key, item] of source) copy.set(cloneState(key, copies), cloneState(item, copies));
    return copy;
  }
  // Assigned at once: V8 makes a slow hash table of an object that gets many fields one by one.
  const blank = Object.create(Object.getPrototypeOf(source) as object) as Record<string, unknown>;
  const copy = register<Record<string, unknown>>(Object.assign(blank, source));
  for (const key of Object.keys(copy)) {
    const field = copy[key];
    if (typeof field === 'object') copy[key] = cloneState(field, copies);
  }
  return copy;
}

/** Freezes `value` and all it holds, so that clones share it and nothing can alter it. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
