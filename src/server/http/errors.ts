import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { CAUSES } from '../../entities/online/api.ts';
import { Failure } from '../failure.ts';

/** Whatever goes wrong is answered as `{ error, cause }`. */
export function answerError(
  error: FastifyError | Failure,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { cause, message, retrySeconds } = error instanceof Failure ? error : failureOf(error, request);
  // Fastify would close the connection on a body that is too large, and a caller who is still sending would miss why.
  reply.removeHeader('Connection');
  if (retrySeconds) reply.header('Retry-After', retrySeconds);
  void reply.code(CAUSES[cause]).type('application/json').send({ error: message, cause });
}

function failureOf(error: FastifyError, { routeOptions }: FastifyRequest): Failure {
  const { statusCode = 500, message } = error;
  if (statusCode === 413)
    return new Failure('too-large', `The request is over the limit of ${routeOptions.bodyLimit} bytes.`);
  if (statusCode === 415) return new Failure('bad-input', 'The body must be application/json.');
  if (statusCode < 500) return new Failure('bad-input', message);
  // The stack alone, as a database's error also holds the values of its query.
  console.error(`${routeOptions.url ?? ''}: ${error.stack ?? message}`);
  return new Failure('fault', 'The server has a fault. Try again later.');
}
