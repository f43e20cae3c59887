// Seeded lists of all that a player may do, played on the real runner and stores, and checked against a ledger.
import { expect, it } from 'vitest';
import { readReplay } from '../../../src/engine/replay/replay-text.ts';
import { specOf } from '../../../src/engine/replay/replay.ts';
import { isOver } from '../../../src/engine/sim/game.ts';
import { Random } from '../../../src/engine/sim/random.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { MODE_NAMES } from '../../../src/entities/catalog.ts';
import { dailyRun } from '../../../src/entities/progress/daily.ts';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import { SETTINGS_FORMAT } from '../../../src/entities/progress/settings.ts';
import { UNFINISHED_FORMAT } from '../../../src/entities/progress/unfinished-run.ts';
import { BRICKS_UI } from '../../../src/ui/modes/bricks/bricks-ui.ts';
import { DUEL_UI } from '../../../src/ui/modes/climb/duel/duel-ui.ts';
import { challengeLink } from '../../../src/ui/screens/replay/challenge.ts';
import { readAddress } from '../../../src/ui/shell/address.ts';
import { firstRoutes } from '../../../src/ui/shell/first-routes.ts';
import { botsOf, Device, play } from '../../support/device.ts';
import { Ledger, SUMMING_MISSION } from './ledger.ts';

const CASES = Number(process.env.MODEL_CASES ?? 24);
const ACTIONS_PER_CASE = 50;
const MOST_TICKS_LOST = secondsToTicks(2);
const NEXT_OF = { bricks: BRICKS_UI.next, duel: DUEL_UI.next };

const setSlow = (tab, isSlow) => tab.stores.of(SETTINGS_FORMAT).update((old) => ({ ...old, isSlow }));
const requestOf = (mode) => ({ mode, start: mode === 'bricks' ? { campaign: 0 } : undefined });

function newDevice(seed) {
  const device = new Device({ seed });
  const missionsDone = MISSIONS.map(({ id }) => id).filter((id) => id !== SUMMING_MISSION);
  device.storage.setItem(SAVE_FORMAT.key, JSON.stringify({ ...SAVE_FORMAT.empty, missionsDone }));
  return device;
}

/** With a finished run and an unfinished one. */
async function foreignBackup(mode, seed) {
  const tab = newDevice(seed).openTab();
  setSlow(tab, true);
  play(await tab.start({ mode: 'classic' }), 400).close();
  setSlow(tab, false);
  const session = play(await tab.start(requestOf(mode)), 500);
  session.suspend();
  return { text: tab.exportBackup(), session };
}

class Player {
  ledger = new Ledger();
  backups = [];
  links = [];

  constructor(seed, foreign, reached) {
    Object.assign(this, { foreign, reached, random: new Random(seed), device: newDevice(seed) });
    this.tabs = [this.newTab()];
    // Whatever has once been checkpointed is owed.
    this.device.storage.onWrite = (key, text) => {
      const run = key === UNFINISHED_FORMAT.key && JSON.parse(text).run;
      if (run && run.id === this.tab.session?.plan.id)
        this.ledger.owe(run.id, this.ledger.see(this.tab.session));
    };
  }

  get tab() {
    return this.tabs[0];
  }

  get live() {
    const { session } = this.tab;
    return session && !session.result ? session : undefined;
  }

  get hasRoom() {
    return this.device.storage.quota === Infinity;
  }

  get stored() {
    return this.device.stored(UNFINISHED_FORMAT).run;
  }

  /** `held` is what the tab owes if it lives until storage has room. */
  newTab() {
    return Object.assign(this.device.openTab(), { held: [] });
  }

  promise(session) {
    const debt = [session.plan.id, this.ledger.see(session)];
    if (this.hasRoom) this.ledger.owe(...debt);
    else this.tab.held.push(debt);
  }

  async begin(request, way) {
    this.leave();
    if (this.stored?.outcome.gained > 0) this.reached.add(`${way} displaces a run`);
    this.tab.session = await this.tab.start(request);
    this.reached.add(this.ledger.open(this.tab.session).table);
    this.play();
  }

  async comeBack() {
    const session = await this.tab.resume();
    if (session === 'entered') this.reached.add('a run without its commands is entered');
    if (typeof session !== 'object') return;
    const { id, mode, series, follows, day } = session.plan;
    expect(series).toEqual(this.ledger.runs.get(id).series);
    this.tab.session = session;
    this.reached.add(`${mode} is resumed`);
    if (series?.wins.some(Boolean)) this.reached.add('a tally is resumed');
    if (follows) this.reached.add('a next level is resumed');
    if (session.ghost) this.reached.add('a race is resumed');
    if (day && day !== this.device.environment.today()) this.reached.add("yesterday's Daily is resumed");
    if (this.tabs.slice(1).some((tab) => tab.session?.plan.id === id))
      this.reached.add('two tabs on one run');
  }

  play(ticks = this.random.integer(50, 600), hands = this.live && botsOf(this.live)) {
    const { live, ledger } = this;
    if (!live) return;
    const points = [];
    while (points.length < ticks && !isOver(live.game)) {
      live.step(hands());
      points.push(ledger.see(live));
    }
    this.tab.hasPlayedOn = true;
    if (live.result) this.promise(live);
    else if (this.hasRoom) ledger.owe(live.plan.id, points.at(-MOST_TICKS_LOST) ?? 0);
  }

  pause() {
    const { live, tab } = this;
    if (!live) return;
    live.suspend();
    this.promise(live);
    if (live.problem) this.reached.add('a pause with storage full');
    else this.ledger.owe(live.plan.id, this.ledger.see(live));
    tab.hasPlayedOn = false;
  }

  leave() {
    const { live } = this;
    this.tab.session?.close();
    if (live) this.promise(live);
    if (live && this.ledger.see(live) < this.ledger.open(live).owed) this.reached.add('a stale tab is left');
    this.tab.session = undefined;
  }

  /** Plays the run out, and goes on to the next level, round or try. */
  async finish() {
    const { live, tab } = this;
    if (!live) return;
    const { mode, series } = live.plan;
    if (mode === 'bricks') this.play(live.plan.follows ? 500 : 12_000);
    else this.play(1500, () => [{ steer: 1 }, { steer: -0.5 }]);
    const next = live.result && NEXT_OF[mode]?.(live, tab.stores);
    if (next && mode === 'duel') {
      const wins = (series?.wins ?? [0, 0]).map(
        (count, player) => count + Number(live.game.winner === player),
      );
      expect(next.series).toEqual({ wins });
    }
    if (live.result) this.reached.add('a run ends');
    await this.begin(next ?? tab.runner.again(live), 'Again');
    if (next) await this.reload();
  }

  async reload() {
    const { live } = this;
    const { hasPlayedOn } = this.tab;
    this.pause();
    await this.kill();
    if (live && hasPlayedOn && !live.problem)
      expect(this.live?.game.snapshot()).toEqual(live.game.snapshot());
  }

  async kill() {
    this.tabs[0] = this.newTab();
    await this.comeBack();
  }

  async start() {
    const mode = this.random.pick([...MODE_NAMES, 'daily']);
    const daily = dailyRun(this.device.environment.today());
    await this.begin(mode === 'daily' ? daily : requestOf(mode), 'Play');
  }

  async openAddress() {
    this.pause();
    this.tabs[0] = this.newTab();
    const search = `?mode=${this.random.pick(MODE_NAMES)}${this.random.pick(['', '&seed=7'])}`;
    const { to, address } = firstRoutes(readAddress(search, MODE_NAMES), '', [], this.stored).at(-1);
    if (to === 'resume') await this.comeBack();
    else await this.begin({ ...address, ...requestOf(address.mode) }, 'an address');
  }

  async race() {
    const { session } = this.tab;
    if (session && session.plan.mode !== 'duel')
      this.links.push(challengeLink(session.replay, (fragment) => `https://example.org/#${fragment}`).url);
    if (this.links.length === 0) return;
    this.pause();
    this.tabs[0] = this.newTab();
    const rival = readReplay(this.random.pick(this.links));
    await this.begin({ ...specOf(rival), rival }, 'a race');
  }

  async switchTab() {
    this.pause();
    if (this.tabs.length > 1 && this.random.chance(0.6)) return void this.tabs.reverse();
    this.tabs = [this.newTab(), this.tab];
    await this.comeBack();
    this.play();
  }

  /** Not while it holds records that storage lacks: those are joined as another device's would be. */
  export() {
    this.pause();
    if (!this.tab.stores.hasUnsaved) this.backups.push(this.tab.exportBackup());
  }

  async import(text, whose) {
    this.leave();
    if (JSON.parse(text).stores.run.run) this.reached.add(`${whose} run is imported`);
    await this.tab.importBackup(text);
  }

  async importOwn() {
    if (this.backups.length > 0) await this.import(this.random.pick(this.backups), 'an own');
  }

  async importForeign() {
    const { text, session } = this.random.pick(this.foreign);
    this.ledger.see(session);
    await this.import(text, "another device's");
    this.promise(session);
  }

  async midnight() {
    if (this.random.chance(0.3))
      await this.begin({ mode: 'arcade', rules: 1, daily: this.device.environment.today() }, 'Play');
    this.device.passMidnight();
    if (this.random.chance(0.5)) await this.reload();
  }

  changeSpeed() {
    setSlow(this.tab, this.random.chance(0.5));
  }

  fillStorage() {
    this.device.storage.leaveRoomFor(this.random.pick([-2000, 0, 30, 300, 700]));
  }

  freeStorage() {
    this.device.storage.quota = Infinity;
  }

  /** Gives storage room, leaves every run, and displaces the one that is still offered. */
  async settle() {
    this.freeStorage();
    for (const tab of [...this.tabs]) {
      this.tabs = [tab];
      this.leave();
      tab.stores.of(SAVE_FORMAT).update((save) => save);
      for (const debt of tab.held) this.ledger.owe(...debt);
    }
    await this.newTab().start({ mode: 'classic' });
  }
}

// prettier-ignore
const WEIGHTS = {
  start: 5, play: 4, pause: 1, leave: 1, finish: 2, reload: 3, kill: 2, openAddress: 2, race: 2, switchTab: 5,
  export: 2, importOwn: 1, importForeign: 1, midnight: 1, changeSpeed: 1, fillStorage: 2, freeStorage: 3,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

const SITUATIONS = [
  ...MODE_NAMES.flatMap((mode) => [`${mode}-slow`, `${mode} is resumed`]),
  ...['Play', 'an address', 'a race'].map((way) => `${way} displaces a run`),
  ...['a tally', 'a next level', 'a race', "yesterday's Daily"].map((what) => `${what} is resumed`),
  ...['an own', "another device's"].map((whose) => `${whose} run is imported`),
  'daily',
  'daily-2',
  'daily-2-slow',
  'a run ends',
  'two tabs on one run',
  'a stale tab is left',
  'a pause with storage full',
  'a run without its commands is entered',
];

it('never lowers a best, counts each run once and loses none, whatever the player does', async () => {
  const foreign = [await foreignBackup('arcade', 1e6), await foreignBackup('bricks', 2e6)];
  const reached = new Set();
  for (let seed = 1; seed <= CASES; seed++) {
    const player = new Player(seed, foreign, reached);
    const done = [];
    try {
      while (done.length < ACTIONS_PER_CASE) {
        done.push(player.random.pick(ACTIONS));
        await player[done.at(-1)]();
        player.ledger.checkBests(player.device.save);
      }
      await player.settle();
      player.ledger.checkBests(player.device.save);
      player.ledger.checkRecords(player.device.save);
      expect([...player.device.storage.items.keys()].filter((key) => key.startsWith('inkhop.run.'))).toEqual(
        [],
      );
    } catch (cause) {
      throw new Error(`Seed ${seed}, after: ${done.join(', ')}`, { cause });
    }
  }
  expect(SITUATIONS.filter((situation) => !reached.has(situation))).toEqual([]);
});
