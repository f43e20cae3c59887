// A device without a browser: one storage with a quota, a clock, and tabs that share them.
import { Stores } from '../../src/engine/host/stores.ts';
import { dayOf } from '../../src/engine/sim/calendar.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { findMode } from '../../src/entities/catalog.ts';
import { readBackup, writeBackup } from '../../src/entities/progress/backup/backup-file.ts';
import { SAVE_FORMAT } from '../../src/entities/progress/save.ts';
import { Runner } from '../../src/ui/runner/runner.ts';
import { exportable, importInto } from '../../src/ui/screens/settings/saves/stores.ts';

const DAY_MS = 86_400_000;

export class FakeStorage {
  items = new Map();
  quota = Infinity;
  /** Is given each key and text that is stored. */
  onWrite = () => {};

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  /** As in browsers, a value that does not grow always fits. */
  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.quota) throw new Error('Quota exceeded');
    this.items.set(key, text);
    this.onWrite(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }

  leaveRoomFor(characters) {
    this.quota = this.used + characters;
  }
}

export class Device {
  storage = new FakeStorage();
  time = Date.UTC(2026, 11, 26, 12);

  /** `modes` add to the catalog's, or take their places. */
  constructor({ seed = 1, modes = {} } = {}) {
    const random = new Random(seed);
    this.rulesOf = (name) => modes[name] ?? findMode(name);
    this.environment = {
      now: () => this.time++,
      today: () => dayOf(this.time),
      randomSeed: () => random.integer(0, 2 ** 31),
    };
  }

  /** What a new tab would find. */
  stored(format) {
    const text = this.storage.getItem(format.key);
    return text === null ? format.empty : format.read(JSON.parse(text));
  }

  get save() {
    return this.stored(SAVE_FORMAT);
  }

  passMidnight() {
    this.time += DAY_MS;
  }

  openTab() {
    return new Tab(this);
  }
}

/** It is not told of other tabs' writes, which browsers announce late or never. */
class Tab {
  constructor({ storage, environment, rulesOf }) {
    this.rulesOf = rulesOf;
    this.stores = new Stores(() => storage, {});
    const loadMode = async (name) => rulesOf(name) && { rules: rulesOf(name) };
    this.needs = { stores: this.stores, environment, loadMode };
    this.runner = new Runner(this.needs);
  }

  async start(request) {
    await this.runner.prepare();
    return this.runner.start(this.rulesOf(request.mode), request);
  }

  resume() {
    return this.runner.resume(async (step) => {
      while (step());
    });
  }

  exportBackup() {
    return writeBackup({ exportedAt: 0, stores: exportable(this.needs) });
  }

  importBackup(text) {
    return importInto(this.needs, readBackup(text).stores);
  }
}

/** Gives every player's command for the coming tick. */
export function botsOf({ game }, skill = 'sloppy') {
  const { players, createBot } = findMode(game.mode);
  const bots = Array.from({ length: players }, (_, player) => createBot(game, { skill, player }));
  return () => bots.map((bot) => bot());
}

export function play(session, ticks, hands = botsOf(session)) {
  for (let left = ticks; left > 0 && !isOver(session.game); left--) session.step(hands());
  while (session.shelveReplay());
  return session;
}
