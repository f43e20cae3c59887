import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Store } from '../../../src/engine/host/store.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { mergeSaves } from '../../../src/entities/progress/backup/merge-save.ts';
import { withAttempt } from '../../../src/entities/progress/daily-results.ts';
import { MOST_A_MINUTE } from '../../../src/entities/progress/pay.ts';
import { balanceOf, MISSION_STARS, withPay } from '../../../src/entities/progress/purse.ts';
import { SAVE_FORMAT, withPicks } from '../../../src/entities/progress/save.ts';
import { attireOf, isBought, nextWare, WARES, withPurchase } from '../../../src/entities/progress/wares.ts';
import version1 from '../../fixtures/save-v1.json';
import version2 from '../../fixtures/save-v2.json';
import { after, EMPTY, scripted, withOnly } from './runs.ts';

const DAY_MS = 86_400_000;
const [FIRST, SECOND, THIRD] = WARES;
const holding = (stars) => withPay(EMPTY, stars, 0);
const bought = (save) => WARES.filter((ware) => isBought(save, ware));

describe('the purse', () => {
  const NO_MISSIONS = withOnly();
  const payFor = (script, options) => balanceOf(after(NO_MISSIONS, script, options)) - balanceOf(NO_MISSIONS);

  it('holds the pay for missions that version 1 finished', () => {
    expect(balanceOf(SAVE_FORMAT.read(version1))).toBe(MISSION_STARS);
  });

  it('means the same by version 2 as when it was written', () => {
    const save = SAVE_FORMAT.read(version2);
    expect(balanceOf(save)).toBe(310 + 260 + MISSION_STARS - 150 - 240);
    expect(attireOf(save)).toEqual({ look: 'classic', trail: 'bubbles', paper: 'jotter' });
    expect(nextWare(save).name).toBe('dragon');
  });

  it('is paid once for a run that is entered twice', () => {
    const run = scripted(NO_MISSIONS, [5200], { mode: 'classic' });
    expect(balanceOf(run.addTo(run.addTo(NO_MISSIONS))) - balanceOf(NO_MISSIONS)).toBe(10);
  });

  it("is paid for the player's rounds of a Duel, and not the bot's", () => {
    const rounds = [0, 1, 1, 0].map((player) => ({ type: 'round-won', player }));
    expect(payFor([1, ...rounds], { mode: 'duel' })).toBe(60);
  });

  it('gets no more than its cap from a level that goes up at once', () => {
    expect(payFor([1], { mode: 'bricks', starsCaught: 9000, tick: 30 * TICKS_PER_SECOND })).toBe(
      MOST_A_MINUTE / 2,
    );
  });

  it("is paid for a day's best medal only", () => {
    const win = (save, medal) => withAttempt(save, '2027-01-01', medal, { score: 1, medal, stages: [] });
    expect(balanceOf(['bronze', 'gold', 'silver'].reduce(win, EMPTY))).toBe(balanceOf(win(EMPTY, 'gold')));
    expect(balanceOf(win(EMPTY, 'gold'))).toBeGreaterThan(balanceOf(win(EMPTY, 'silver')));
  });
});

describe('a purchase', () => {
  it('needs the whole price, and is worn at once', () => {
    expect(bought(withPurchase(holding(FIRST.price - 1), FIRST))).toEqual([]);
    const save = withPurchase(holding(FIRST.price), FIRST);
    expect([balanceOf(save), attireOf(save)[FIRST.kind]]).toEqual([0, FIRST.name]);
  });

  it('in any order, with repeats, is paid once and never overspends', () => {
    fc.assert(
      fc.property(fc.nat(6000), fc.array(fc.constantFrom(...WARES)), (stars, wanted) => {
        const save = [...wanted, ...wanted].reduce(withPurchase, holding(stars));
        expect(balanceOf(save)).toBeGreaterThanOrEqual(0);
        expect(bought(save).reduce((left, { price }) => left - price, stars)).toBe(balanceOf(save));
      }),
      { seed: 1 },
    );
  });

  it('takes nothing from the totals that open perks', () => {
    const save = SAVE_FORMAT.read(version2);
    const spent = withPurchase(withPay(save, SECOND.price, 0), SECOND);
    expect([isBought(spent, SECOND), spent.totals, spent.feats]).toEqual([true, save.totals, save.feats]);
  });

  function device(save) {
    const storage = {
      text: JSON.stringify(save),
      isFull: false,
      getItem: () => storage.text,
      setItem(_key, text) {
        if (storage.isFull) throw new Error('Full');
        storage.text = text;
      },
    };
    return { storage, open: () => new Store(SAVE_FORMAT, () => storage) };
  }

  it('cannot spend the stars that another tab has just spent', () => {
    const { open } = device(holding(SECOND.price));
    const [left, right] = [open(), open()];
    left.update((save) => withPurchase(save, FIRST));
    right.update((save) => withPurchase(save, SECOND));
    expect(bought(open().value)).toEqual([FIRST]);
  });

  it('waits in memory while storage is full, and is then paid once', () => {
    const { storage, open } = device(holding(1000));
    const store = open();
    storage.isFull = true;
    store.update((save) => withPurchase(save, FIRST));
    expect([bought(store.value), balanceOf(open().value)]).toEqual([[FIRST], 1000]);
    storage.isFull = false;
    store.update((save) => save);
    expect([bought(open().value), balanceOf(open().value)]).toEqual([[FIRST], 1000 - FIRST.price]);
  });

  it('is kept by an import, which adds the days of two devices and counts their shared past once', () => {
    const shared = holding(500);
    const phone = withPurchase(withPay(shared, 70, DAY_MS), FIRST);
    const laptop = withPurchase(withPay(shared, 30, 2 * DAY_MS), SECOND);
    const joined = mergeSaves(mergeSaves(phone, laptop), laptop);
    expect([bought(joined), balanceOf(joined)]).toEqual([[FIRST, SECOND], 600 - FIRST.price - SECOND.price]);
  });
});

it('the next ware is the one wished for, until it is bought, and otherwise the cheapest left', () => {
  const save = withPurchase(holding(5000), FIRST);
  const wishing = withPicks(save, { wish: THIRD.name });
  expect([save, wishing, withPurchase(wishing, THIRD)].map(nextWare)).toEqual([SECOND, THIRD, SECOND]);
  expect(WARES).toEqual(WARES.toSorted((a, b) => a.price - b.price));
});
