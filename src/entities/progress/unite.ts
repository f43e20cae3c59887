/** The keys of both tables. `choose` settles those that are in both. */
export function unite<Value>(
  mine: Readonly<Record<string, Value>>,
  theirs: Readonly<Record<string, Value>>,
  choose: (mine: Value, theirs: Value, key: string) => Value,
): Record<string, Value> {
  // A Map, because every object seems to have keys such as "toString".
  const united = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) {
    const own = united.get(key);
    united.set(key, own === undefined ? value : choose(own, value, key));
  }
  return Object.fromEntries(united);
}

type Tallies = Readonly<Record<string, number>>;

export const highest = (mine: Tallies, theirs: Tallies): Record<string, number> =>
  unite(mine, theirs, (a, b) => Math.max(a, b));
