// Serves the built site and the game server from one process.
import { serve, type HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createApi } from './api.ts';
import { withServerTag } from './server-tag.ts';

const { PORT = '3000', HOST = '127.0.0.1' } = process.env;
const root = resolve(import.meta.dirname, '../dist');
const page = withServerTag(readFileSync(`${root}/index.html`, 'utf8'), 'api');
const api = await createApi(process.env);

const site = new Hono<{ Bindings: HttpBindings }>();
site.all('/api', ({ req, env }) => api.fetch(req.raw, env));
site.use(async (context, next) => {
  await next();
  const isHashed = context.res.ok && context.req.path.startsWith('/assets/');
  context.header('cache-control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
});
site.on('GET', ['/', '/index.html'], (context) => context.html(page));
// Its addresses are relative, so it needs the closing slash.
site.get('/storybook', (context) => context.redirect('storybook/'));
site.get('*', serveStatic({ root }));

serve({ fetch: site.fetch, hostname: HOST, port: Number(PORT) }, ({ port }) =>
  console.log(`Roshambo is at http://${HOST}:${port}/`),
);
