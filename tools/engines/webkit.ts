// WebKitGTK speaks only classic WebDriver, of which this is the little that is needed.
import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import getPort from 'get-port';
import type { Key, Tab } from './browsers.ts';

const KEY_CODES: Readonly<Record<Key, string>> = {
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  Enter: '\uE006',
};

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

export async function openWebKit(driverPath: string, size: { width: number; height: number }): Promise<Tab> {
  const port = await getPort();
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: 'ignore' });
  driver.unref();
  process.once('exit', () => driver.kill());

  async function send(method: string, path: string, body?: object): Promise<unknown> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
  const { sessionId, capabilities } = (await send('POST', 'session', { capabilities: {} })) as Session;
  const session = `session/${sessionId}`;
  const sendKey = (type: string, key: Key) =>
    send('POST', `${session}/actions`, {
      actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEY_CODES[key] }] }],
    });
  await send('POST', `${session}/window/rect`, size);
  return {
    version: capabilities.browserVersion,
    visit: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    hold: (key) => sendKey('keyDown', key),
    release: (key) => sendKey('keyUp', key),
    screenshot: async () => Buffer.from((await send('GET', `${session}/screenshot`)) as string, 'base64'),
    close: () => send('DELETE', session),
  };
}
