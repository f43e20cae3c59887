import { describe, expect, it } from 'vitest';
import { cloneState } from '../../../src/engine/sim/clone.ts';
import { Effects } from '../../../src/engine/sim/effects.ts';

const logging = (name, terms = {}) =>
  Object.freeze({
    name,
    ticks: 3,
    stacking: 'refresh',
    applied: (carrier, log) => log.push(`${name} on ${carrier}`),
    tick: (_carrier, log, own) => log.push(`${name} ${own.amount++}`),
    removed: (carrier, log) => log.push(`${name} off ${carrier}`),
    ...terms,
  });

const carry = (...applied) => {
  const [effects, log] = [new Effects('hopper'), []];
  for (const effect of applied) effects.apply(effect, log);
  return { effects, log };
};
const ticksLeft = ({ running }) => running.map((own) => own.ticksLeft);

describe('effects', () => {
  it('are applied, tick for their duration, and are removed once', () => {
    const { effects, log } = carry(logging('a'));
    for (let tick = 0; tick < 5; tick++) effects.tick(log);
    expect(log).toEqual(['a on hopper', 'a 0', 'a 1', 'a 2', 'a off hopper']);
    expect(effects.has('a')).toBe(false);
  });

  it('leave nothing when instant', () => {
    const { effects, log } = carry(logging('a', { ticks: 0 }));
    effects.tick(log);
    expect([log, effects.running]).toEqual([['a on hopper'], []]);
  });

  it.each([
    ['refresh', [3], []],
    ['add', [2, 3], ['a on hopper']],
    ['replace', [3], ['a off hopper', 'a on hopper']],
  ])('stack by %s', (stacking, left, calls) => {
    const { effects } = carry(logging('a', { stacking }));
    effects.tick([]);
    const log = [];
    effects.apply(logging('a', { stacking }), log);
    expect([ticksLeft(effects), log]).toEqual([left, calls]);
  });

  it('replace only their own group', () => {
    const hat = { group: 'hat', stacking: 'replace' };
    const { effects } = carry(logging('cap', hat), logging('shoes'), logging('crown', hat));
    expect(effects.running.map(({ effect }) => effect.name)).toEqual(['shoes', 'crown']);
  });

  it('can be prolonged, and a refresh does not take that back', () => {
    const { effects, log } = carry(logging('a'), logging('b'));
    effects.prolong(7, ({ name }) => name === 'a');
    effects.apply(logging('a'), log);
    expect(effects.running).toMatchObject([{ ticksLeft: 10, totalTicks: 10 }, { ticksLeft: 3 }]);
  });

  it('give each carrier a copy of its own', () => {
    const { effects, log } = carry(logging('a', { amount: 5 }));
    effects.tick(log);
    const twin = new Effects('twin');
    twin.copyFrom(effects);
    const clone = cloneState(effects);
    effects.tick(log);
    for (const copy of [twin, clone]) expect(copy.running).toMatchObject([{ ticksLeft: 2, amount: 6 }]);
    expect(clone.running[0].effect).toBe(effects.running[0].effect);
  });

  it('may end one another in the middle of a tick', () => {
    const ender = logging('ender', { tick: (_carrier, log) => effects.end(log) });
    const { effects, log } = carry(ender, logging('b'));
    effects.tick(log);
    expect(log.slice(2)).toEqual(['ender off hopper', 'b off hopper']);
  });
});
