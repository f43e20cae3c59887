import { randomBytes } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { requestOf, type AnswerOf, type EndpointName, type InputOf } from '../../src/entities/online/api.ts';
import { LIVE_PATH, type RacerMessages, type RoomMessages } from '../../src/entities/online/race.ts';

export type RaceSocket = Socket<RoomMessages, RacerMessages>;

/** A player with no page. */
export class Caller {
  constructor(
    public origin: string,
    readonly key = randomBytes(16).toString('hex'),
    private readonly headers: Record<string, string> = {},
  ) {}

  send<Name extends EndpointName>(name: Name, input: InputOf<Name>): Promise<Response> {
    const { path, ...request } = requestOf(name, input);
    const type = request.body && { 'Content-Type': 'application/json' };
    return fetch(this.origin + path, {
      ...request,
      headers: { Authorization: `Bearer ${this.key}`, ...type, ...this.headers },
    });
  }

  /** Throws unless it succeeds. */
  async call<Name extends EndpointName>(name: Name, input: InputOf<Name>): Promise<AnswerOf<Name>> {
    const response = await this.send(name, input);
    const text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${text}`);
    return (
      response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text
    ) as AnswerOf<Name>;
  }

  connect(code: string): Promise<RaceSocket> {
    const options = { path: `/${LIVE_PATH}`, transports: ['websocket'], reconnection: false, forceNew: true };
    const socket: RaceSocket = io(this.origin, { ...options, auth: { key: this.key, code } });
    return new Promise((resolve, reject) => {
      socket.once('connect', () => resolve(socket));
      socket.once('connect_error', (error) => {
        socket.close();
        reject(error);
      });
    });
  }
}
