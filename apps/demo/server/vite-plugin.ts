import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { normalizePath, type Plugin } from 'vite';
import { createApi, databasePath } from './api.ts';
import { withServerTag } from './server-tag.ts';

const VITE_DENIES = ['.env', '.env.*', '*.{crt,pem}', '**/.git/**'];

/** Runs the game server inside the dev server. A build names the one in `GAME_SERVER`, if any. */
export function gameServer(): Plugin {
  const { SQLITE_PATH, GAME_SERVER } = process.env;
  return {
    name: 'game-server',
    // Vite serves any file in the workspace, and the database holds waiting picks.
    config: () => ({
      server: {
        fs: { deny: [...VITE_DENIES, `${normalizePath(databasePath({ SQLITE_PATH }))}*`] },
      },
    }),
    async configureServer({ middlewares, httpServer }) {
      const api = await createApi({ SQLITE_PATH });
      const listener = getRequestListener(
        (request, node) => api.fetch(request, node as HttpBindings),
        {
          overrideGlobalObjects: false,
        },
      );
      middlewares.use('/api', listener);
      httpServer?.once('close', api.close);
    },
    transformIndexHtml(html, { server: devServer }) {
      const server = devServer ? 'api' : GAME_SERVER;
      return server ? withServerTag(html, server) : html;
    },
  };
}
