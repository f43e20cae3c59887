// Serves the table in `entities/online/api.ts`: who may call, what the input must be, and how it is described.
import { toJsonSchema } from '@valibot/to-json-schema';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import * as v from 'valibot';
import {
  API,
  Failure as FailureAnswer,
  Key,
  parametersOf,
  type AnswerOf,
  type CheckedInputOf,
  type Endpoint,
  type EndpointName,
} from '../../entities/online/api.ts';
import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import { digestOf } from '../ids.ts';
import { findPlayer } from '../players/players.ts';
import type { Rates } from './rates.ts';

interface Call {
  /** The digest of the caller's key. Empty where a route is called without one. */
  readonly player: string;
  readonly reply: FastifyReply;
}

export type Handlers<Names extends EndpointName = EndpointName> = {
  readonly [Name in Names]: (input: CheckedInputOf<Name>, call: Call) => Promise<AnswerOf<Name>>;
};

const LARGE_INPUTS = ['replay', 'fragment'];

export function addEndpoints(
  app: FastifyInstance,
  { database, limits }: Context,
  rates: Rates,
  handlers: Handlers,
): void {
  // The JSON schemas only describe. Valibot does the checking, as it also tidies.
  app.setValidatorCompiler(() => () => true);
  for (const name of Object.keys(API) as EndpointName[]) {
    const endpoint: Endpoint = API[name];
    const { method, path: url, access, input } = endpoint;
    const schema = v.object(input);
    const bodyLimit = LARGE_INPUTS.some((key) => key in input) ? limits.largeBodyBytes : limits.bodyBytes;
    app.route({
      method,
      url,
      bodyLimit,
      schema: describe(name, endpoint),
      // Before the body is read.
      async onRequest(request) {
        const player = playerOf(request, access);
        await rates.charge(request.ip, player);
        if (access === 'player' && !(await findPlayer(database.read, player)))
          throw new Failure('unknown-player', 'This key has no player yet. Set a name first.');
      },
      async handler(request, reply) {
        const player = playerOf(request, access);
        const given = (method === 'GET' ? request.query : request.body) as object | undefined;
        const checked = check(schema, {
          ...(typeof given === 'object' && given),
          ...(request.params as object),
        });
        const bulk = Math.floor(JSON.stringify(checked).length / limits.bytesPerPoint);
        if (bulk > 0) await rates.charge(request.ip, player, bulk);
        reply.code(statusOf(endpoint)).header('Cache-Control', 'no-store');
        return handlers[name](checked as never, { player, reply });
      },
    });
  }
}

const statusOf = ({ method }: Endpoint): number => (method === 'POST' ? 201 : 200);

function playerOf({ headers: { authorization } }: FastifyRequest, access: Endpoint['access']): string {
  const key = /^Bearer +(.*)$/i.exec(authorization ?? '')?.[1];
  if (v.is(Key, key)) return digestOf(key);
  if (access === 'anyone') return '';
  throw new Failure(
    'no-key',
    'Send "Authorization: Bearer KEY", with a key of 32 to 256 visible ASCII characters.',
  );
}

function check(schema: v.GenericSchema, input: object): unknown {
  const { output, issues: [issue] = [] } = v.safeParse(schema, input, { abortEarly: true });
  if (!issue) return output;
  // The library's own message would repeat the input, however long.
  const fault =
    issue.input === undefined ? 'is missing' : `is not valid: expected ${issue.expected ?? issue.type}`;
  throw new Failure('bad-input', `"${v.getDotPath(issue)}" ${fault}.`);
}

function describe(operationId: string, endpoint: Endpoint): FastifySchema {
  const { method, summary, access, input, answer } = endpoint;
  const jsonOf = (schema: v.GenericSchema) =>
    toJsonSchema(schema, { typeMode: 'input', errorMode: 'ignore', target: 'openapi-3.0' });
  const partOf = (part: string, isInPath: boolean) => {
    const entries = Object.entries(input).filter(
      ([key]) => parametersOf(endpoint).includes(key) === isInPath,
    );
    return entries.length > 0 && { [part]: jsonOf(v.object(Object.fromEntries(entries))) };
  };
  return {
    operationId,
    summary,
    security: access === 'anyone' ? [{}, { key: [] }] : [{ key: [] }],
    ...partOf('params', true),
    ...partOf(method === 'GET' ? 'querystring' : 'body', false),
    response: { [statusOf(endpoint)]: jsonOf(answer), default: jsonOf(FailureAnswer) },
  };
}
