import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstRoutes, linkRoute } from '../../../src/ui/shell/first-routes.ts';
import { Navigator } from '../../../src/ui/shell/navigator.ts';
import { FakeHistory } from '../../support/history.ts';

const RUN = { to: 'run', request: { mode: 'arcade' } };
const LINK = '#replay=1.abc';

async function flush() {
  for (let turn = 0; turn < 10; turn++) await undefined;
}

function screenOf({ to }) {
  if (to !== 'run') return { name: to, menu: () => undefined };
  return {
    name: to,
    isPaused: false,
    menu: () => undefined,
    remembered: () => ({ to: 'resume' }),
    takeBack() {
      const wasLive = !this.isPaused;
      this.isPaused = true;
      return wasLive;
    },
  };
}

/** The shell around a navigator. A screen loads only when `deliver` lets it. */
class Page {
  constructor(url) {
    this.history = new FakeHistory(url);
    this.reload();
  }

  get hash() {
    return this.history.url.slice(1);
  }

  get names() {
    return this.nav.screens.map(({ name = 'dialog' }) => name);
  }

  reload() {
    const { history } = this;
    this.loading = [];
    const opening = (route) => (route.to === 'resume' ? undefined : () => screenOf(route));
    const nav = (this.nav = new Navigator({
      window: history.load(),
      homeUrl: '/',
      home: screenOf({ to: 'start' }),
      load: (route) => new Promise((resolve) => this.loading.push(() => resolve(opening(route)))),
      addressChanged: () => void nav.restore([linkRoute(this.hash) ?? []].flat(), history.url),
      changed() {},
    }));
    void nav.restore(firstRoutes({}, this.hash, nav.rememberedRoutes, null), history.url);
  }

  deliver() {
    this.loading.shift()?.();
  }

  async settle() {
    await flush();
    for (let round = 0; this.loading.length + this.history.journeys.length > 0; round++) {
      if (round > 50) throw new Error('The history never settles.');
      this.history.arrive();
      this.deliver();
      await flush();
    }
    expect(this.history.hasLeft).toBe(false);
    expect(this.history.index).toBe(this.nav.screens.length);
    const open = this.names
      .filter((name) => name !== 'dialog')
      .map((name) => (name === 'run' ? 'resume' : name));
    expect(this.nav.rememberedRoutes.map(({ to }) => to)).toEqual(open);
    return this.names;
  }

  async go(...routes) {
    for (const route of routes) {
      this.nav.go(typeof route === 'string' ? { to: route } : route);
      await this.settle();
    }
    return this;
  }

  travel(steps) {
    this.history.travel(steps);
    return this.settle();
  }
}

async function pageAt(url, ...routes) {
  const page = new Page(url);
  await page.settle();
  return page.go(...routes);
}

it('goes Back from Settings, and Forward again', async () => {
  const page = await pageAt('/', 'settings', 'keys');
  expect(await page.travel(-1)).toEqual(['start', 'settings']);
  expect(await page.travel(-1)).toEqual(['start']);
  expect(await page.travel(2)).toEqual(['start', 'settings', 'keys']);
});

it('takes Back in a run as a pause, and leaves a paused run', async () => {
  const page = await pageAt('/', RUN);
  expect(await page.travel(-1)).toEqual(['start', 'run']);
  expect(page.nav.top.isPaused).toBe(true);
  expect(await page.travel(-1)).toEqual(['start']);
  expect(await page.travel(1)).toEqual(['start']);
});

it('reloads into a link only while the player is still there', async () => {
  const page = await pageAt(`/${LINK}`);
  page.reload();
  expect(await page.settle()).toEqual(['start', 'link']);
  await page.go('start', 'records');
  page.reload();
  expect(await page.settle()).toEqual(['start', 'records']);
});

it('opens a typed link over the screen, and passes over any other fragment', async () => {
  const page = await pageAt('/', 'settings');
  page.history.type('#nothing');
  expect(await page.settle()).toEqual(['start', 'settings']);
  page.history.type(LINK);
  expect(await page.settle()).toEqual(['start', 'settings', 'link']);
  expect(page.hash).toBe(LINK);
  expect(await page.travel(-1)).toEqual(['start', 'settings']);
});

it('opens the later of two links that are typed while the first still loads', async () => {
  const page = await pageAt('/');
  page.history.type('#level=first');
  page.history.type(LINK);
  expect(await page.settle()).toEqual(['start', 'link']);
  expect(page.hash).toBe(LINK);
});

it('follows a double Back, in the game or in the browser', async () => {
  const page = await pageAt('/', 'settings', 'keys');
  page.nav.back();
  page.nav.back();
  page.nav.back();
  expect(await page.settle()).toEqual(['start']);
  await page.go('settings', 'keys');
  page.history.travel(-1);
  expect(await page.travel(-1)).toEqual(['start']);
});

it('keeps the history in step while a link that was given up still loads', async () => {
  const page = await pageAt('/');
  page.history.type(LINK);
  page.loading.length = 0;
  expect((await page.go('settings', 'keys')).names).toEqual(['start', 'settings', 'keys']);
});

it('always settles on the stack, and never leaves the page by a Back of its own', async () => {
  // A player cannot press anything in the browser within the moment that it takes to travel.
  const inBrowser = (press) => (page) => {
    while (page.history.journeys.length > 0) page.history.arrive();
    if (!page.history.hasLeft) press(page);
  };
  const moves = {
    ...Object.fromEntries(['start', 'settings', 'keys'].map((to) => [to, ({ nav }) => nav.go({ to })])),
    run: ({ nav }) => nav.go(RUN),
    replace: ({ nav }) => nav.replace({ to: 'levels' }),
    dialog: ({ nav }) => nav.open(() => undefined),
    back: ({ nav }) => nav.back(),
    deliver: (page) => page.deliver(),
    arrive: ({ history }) => history.arrive(),
    settle: (page) => page.settle(),
    browserBack: inBrowser(({ history }) => history.index > 1 && history.travel(-1)),
    forward: inBrowser(({ history }) => history.travel(1)),
    typeLink: inBrowser(({ history }) => history.type(LINK)),
    typeOther: inBrowser(({ history }) => history.type('#nothing')),
    reload: inBrowser((page) => page.reload()),
  };
  const names = fc.constantFrom(...Object.keys(moves), 'deliver', 'deliver');
  await fc.assert(
    fc.asyncProperty(fc.array(names, { maxLength: 30, size: 'max' }), async (list) => {
      const page = await pageAt('/');
      for (const name of list) {
        await moves[name](page);
        await flush();
        expect(page.history.hasLeft).toBe(false);
      }
      await page.settle();
    }),
    { seed: 1, numRuns: 1000 },
  );
});
