import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { DatabasePlace } from '../../src/server/database/database.ts';

export const placeFlags = ({ data, database }: DatabasePlace): string[] => [
  '--data',
  data,
  ...(database ? ['--database', database] : []),
];

/** The built `inkhop host`, in a process of its own. */
export class HostProcess {
  private constructor(
    readonly child: ChildProcess,
    readonly origin: string,
  ) {}

  static async start(place: DatabasePlace, port = 0): Promise<HostProcess> {
    const flags = ['lib/src/cli.js', 'host', '--port', String(port), ...placeFlags(place)];
    const child = spawn(process.execPath, flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const line of createInterface(child.stdout)) {
      const origin = /http:\/\/[^/]+/.exec(line)?.[0];
      if (origin) return new HostProcess(child, origin);
    }
    throw new Error('`inkhop host` did not start.');
  }

  get port(): number {
    return Number(new URL(this.origin).port);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.child.kill(signal)) await once(this.child, 'exit');
  }
}
