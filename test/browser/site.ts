import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { test as base } from './player.ts';

const FOLDER = 'games/inkhop/';

/** A static host of the test's own, with the built game in a sub-path. */
class Site {
  /** The paths that were asked for and do not exist. */
  readonly missed = [];
  private readonly root = mkdtempSync(join(tmpdir(), 'inkhop-'));
  private readonly server = createServer(
    sirv(this.root, {
      dev: true,
      setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
      onNoMatch: (request, response) => {
        this.missed.push(request.url);
        response.writeHead(404).end();
      },
    }),
  );
  origin;
  /** The game's address, with a query that may be added to. */
  game;

  async start() {
    cpSync('dist', join(this.root, FOLDER), { recursive: true });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
    this.game = `${this.origin}/${FOLDER}?debug=quiet`;
  }

  /** Adds a page of the host's own, and returns its address. */
  addPage(name, html) {
    writeFileSync(join(this.root, name), html);
    return `${this.origin}/${name}`;
  }

  configure(text) {
    writeFileSync(join(this.root, FOLDER, 'inkhop.config.json'), text);
  }

  /** Replaces the game with a version that has another title, and shares no file name with the first. */
  release(title) {
    const path = (name) => join(this.root, FOLDER, name);
    renameSync(path('assets'), path('next'));
    for (const name of ['index.html', 'sw.js']) {
      const text = readFileSync(path(name), 'utf8')
        .replaceAll('assets/', 'next/')
        .replaceAll('revision:"', 'revision:"next')
        .replace(/<title>.*</, `<title>${title}<`);
      writeFileSync(path(name), text);
    }
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
    rmSync(this.root, { recursive: true, force: true });
  }
}

export const test = base.extend({
  site: async ({ player }, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    // A page that is still open would report the host's going as a fault.
    await player.page.close();
    site.stop();
  },
});
