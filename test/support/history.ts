/** One tab's history. As in browsers, `go` only asks: the tab travels at the next `arrive`. */
export class FakeHistory {
  /** Another site lies behind the game. */
  entries = [{ state: null, url: 'elsewhere' }];
  index = 0;
  journeys = [];
  listeners = [];

  constructor(url = '/') {
    this.pushState(null, '', url);
  }

  get state() {
    return this.entries[this.index].state;
  }

  get url() {
    return this.entries[this.index].url;
  }

  get hasLeft() {
    return this.index === 0;
  }

  /** The window of a page that has just loaded. */
  load() {
    [this.listeners, this.journeys] = [[], []];
    return { history: this, addEventListener: (_type, listener) => this.listeners.push(listener) };
  }

  pushState(state, _title, url) {
    this.entries.splice(++this.index, Infinity, { state: structuredClone(state), url });
  }

  replaceState(state, _title, url = this.url) {
    this.entries[this.index] = { state: structuredClone(state), url };
  }

  go(steps) {
    this.journeys.push(steps);
  }

  arrive() {
    if (this.journeys.length > 0) this.travel(this.journeys.shift());
  }

  /** The browser's own Back and Forward. */
  travel(steps) {
    if (!this.entries[this.index + steps]) return;
    this.index += steps;
    if (!this.hasLeft) this.announce();
  }

  type(hash) {
    this.pushState(null, '', `/${hash}`);
    this.announce();
  }

  announce() {
    for (const listener of this.listeners) listener();
  }
}
