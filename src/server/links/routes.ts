import type { Context } from '../context.ts';
import { found } from '../failure.ts';
import type { Handlers } from '../http/endpoints.ts';
import { digestOf, newId } from '../ids.ts';
import { keepsName } from '../players/players.ts';
import { previewPage } from './page.ts';
import type { Preview } from './preview.ts';

type LinkRoute = 'makeLink' | 'link' | 'linkPage' | 'linkPicture';

/** `gameUrl` is where the game is played, if not on this server. */
export function linkRoutes({ database, verify }: Context, gameUrl?: string): Handlers<LinkRoute> {
  const find = async (id: string, column: 'fragment' | 'preview'): Promise<string> =>
    found(
      await database.read.selectFrom('links').select(column).where('id', '=', id).executeTakeFirst(),
      'link',
    )[column];
  const previewOf = async (id: string) => JSON.parse(await find(id, 'preview')) as Preview;

  return {
    async makeLink({ fragment: text }, { player }) {
      const { fragment, preview } = await verify({
        check: 'fragment',
        text,
        keepsName: await keepsName(database.read, player),
      });
      const digest = digestOf(fragment);
      return database.write(async (queries) => {
        await queries
          .insertInto('links')
          .values({ id: newId(), player, digest, fragment, preview: JSON.stringify(preview) })
          .onConflict((conflict) => conflict.columns(['player', 'digest']).doNothing())
          .execute();
        return queries
          .selectFrom('links')
          .select('id')
          .where('player', '=', player)
          .where('digest', '=', digest)
          .executeTakeFirstOrThrow();
      });
    },

    link: async ({ id }) => ({ fragment: await find(id, 'fragment') }),

    async linkPage({ id }, { reply }) {
      const preview = await previewOf(id);
      const { protocol, host } = reply.request;
      reply.type('text/html; charset=utf-8').header('Content-Security-Policy', "default-src 'none'");
      return previewPage(preview, {
        game: `${gameUrl ?? '../'}#short=${id}`,
        picture: `${protocol}://${host}/s/${id}/picture.png`,
      });
    },

    async linkPicture({ id }, { reply }) {
      const preview = await previewOf(id);
      // Its library takes 30 MB, which a server that is never asked for a picture can keep.
      const { drawPreview } = await import('./picture.ts');
      reply.type('image/png').header('Cache-Control', 'public, max-age=86400');
      return drawPreview(preview);
    },
  };
}
