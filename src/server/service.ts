import type { RequestListener } from 'node:http';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import fastify, { type FastifyInstance } from 'fastify';
import { CONFIG_FILE } from '../entities/online/config-file.ts';
import type { SiteConfig } from '../entities/online/site-config.ts';
import { boardRoutes } from './boards/routes.ts';
import { makerRoutes, memberRoutes } from './clubs/routes.ts';
import type { Context } from './context.ts';
import { Failure } from './failure.ts';
import { addEndpoints } from './http/endpoints.ts';
import { answerError } from './http/errors.ts';
import { Rates } from './http/rates.ts';
import { linkRoutes } from './links/routes.ts';
import { playerRoutes } from './players/routes.ts';
import { Relay } from './races/relay.ts';
import { raceRoutes } from './races/routes.ts';
import { runRoutes } from './runs/routes.ts';

export interface Site {
  /** Answers for the game's files. */
  readonly files: RequestListener;
  readonly config: SiteConfig;
  /** The proxies whose X-Forwarded headers are believed. */
  readonly trustProxy: string;
}

const ABOUT = {
  openapi: '3.0.3',
  info: { title: 'Inkhop', version: '1' },
  components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
} as const;

/** The game and its service, ready to listen. */
export async function createService(
  context: Context,
  { files, config, trustProxy }: Site,
): Promise<FastifyInstance> {
  const { limits } = context;
  const app = fastify({
    trustProxy,
    bodyLimit: limits.bodyBytes,
    requestTimeout: limits.requestMs,
    // Or a browser's idle connection would keep the process from stopping.
    forceCloseConnections: true,
    frameworkErrors: answerError,
  });
  app.setErrorHandler(answerError);
  // A key is sent by the page's own code and never by a cookie, so any site may call.
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: 'Retry-After',
    maxAge: 7200,
  });
  await app.register(swagger, { openapi: ABOUT });

  const rates = new Rates(limits);
  const relay = new Relay(app.server, context, rates);
  app.addHook('preClose', () => relay.stop());
  addEndpoints(app, context, rates, {
    ...playerRoutes(context),
    ...runRoutes(context),
    ...boardRoutes(context),
    ...memberRoutes(context),
    ...makerRoutes(context),
    ...raceRoutes(context, relay.rooms),
    ...linkRoutes(context, config.shareUrl),
  });

  const unlisted = { schema: { hide: true } };
  app.get('/api/openapi.json', unlisted, () => app.swagger());
  app.get(`/${CONFIG_FILE}`, unlisted, (_, reply) =>
    reply.header('Cache-Control', 'no-cache').send({ ...config, server: './' }),
  );
  app.setNotFoundHandler(({ raw, method, url }, reply) => {
    if (url.startsWith('/api/') || !['GET', 'HEAD'].includes(method))
      throw new Failure('not-found', 'There is no such route.');
    files(raw, reply.hijack().raw);
  });
  return app;
}
