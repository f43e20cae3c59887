import * as v from 'valibot';
import {
  API,
  Failure,
  requestOf,
  type AnswerOf,
  type Cause,
  type EndpointName,
  type InputOf,
} from '../../entities/online/api.ts';

/** Longer than the server may take to verify a replay. */
const PATIENCE_MS = { read: 10_000, write: 60_000 };

/** `away`: no answer, or word to try later. `strange`: an answer that is not the service's, as from a hotel's Wi-Fi. */
export class ServerError extends Error {
  constructor(
    override readonly cause: Cause | 'away' | 'strange',
    readonly retryMs = 0,
  ) {
    super(cause);
  }
}

/** `server` ends in a slash. Throws a ServerError. */
export async function callServer<Name extends EndpointName>(
  server: string,
  key: string | undefined,
  name: Name,
  input: InputOf<Name>,
): Promise<AnswerOf<Name>> {
  const { method, path, body } = requestOf(name, input);
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body && { 'Content-Type': 'application/json' }),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS[method === 'GET' ? 'read' : 'write']);
  let response, answer: unknown;
  try {
    response = await fetch(server + path.slice(1), { method, headers, body, signal });
    answer = await (response.headers.get('Content-Type')?.includes('json')
      ? response.json()
      : response.text());
  } catch {
    throw new ServerError('away');
  }
  const { ok, status } = response;
  if (ok && v.is(API[name].answer, answer)) return answer;
  if (status >= 500 || status === 429)
    throw new ServerError('away', 1000 * Number(response.headers.get('Retry-After')) || 0);
  throw new ServerError(v.is(Failure, answer) ? answer.cause : 'strange');
}
