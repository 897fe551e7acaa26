import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { readFile } from 'node:fs/promises';
import type { Api } from './api.ts';
import { notFoundPage } from './not-found.ts';
import { withServerTag } from './server-tag.ts';

type Site = Hono<{ Bindings: HttpBindings }>;

/** The built site in `root`, with the game server at /api. */
export function createSite(root: string, api: Api): Site {
  const site: Site = new Hono();

  // These answer before the middleware below, which would wait for the end of an event stream.
  site.all('/api', ({ req, env }) => api.fetch(req.raw, env));
  site.get('/healthz', async (context) => {
    context.header('cache-control', 'no-store');
    return (await api.isHealthy())
      ? context.text('ok')
      : context.text('The store is failing.', 503);
  });

  site.use(compress(), etag(), async (context, next) => {
    await next();
    const isHashed = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
  });
  // Read each time, since a new build replaces the files that the page names.
  site.on('GET', ['/', '/index.html'], async (context) =>
    context.html(withServerTag(await readFile(`${root}/index.html`, 'utf8'), 'api')),
  );
  // Its addresses are relative, so it needs the closing slash.
  site.get('/storybook', (context) => context.redirect('storybook/'));
  site.get('*', serveStatic({ root }));
  site.notFound((context) => context.html(notFoundPage(context.req.path), 404));
  return site;
}
