import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions, type VitePWAOptions } from 'vite-plugin-pwa';
import { LICENCES_FILE } from './licences.ts';

type Route = NonNullable<VitePWAOptions['workbox']['runtimeCaching']>[number];
type Entry = { url: string; revision: string | null; size: number; integrity?: string };

/** Its functions are copied into the worker as text, so they can use nothing else in this file. */
const page: Route = {
  urlPattern: ({ url }) =>
    url.origin + url.pathname.replace(/index\.html$/, '') === new URL('./', location.href).href,
  handler: 'NetworkFirst',
  options: {
    cacheName: 'page',
    networkTimeoutSeconds: 3,
    plugins: [
      {
        // A proxy answers with a 502 for a server that is down.
        fetchDidSucceed: async ({ response }) =>
          response.status < 500 ? response : Promise.reject(new Error(response.statusText)),
        // Only the precached page is sure to have its script in the cache, so no other is kept.
        cacheWillUpdate: async () => null,
        cachedResponseWillBeUsed: () => caches.match('index.html', { ignoreSearch: true }),
      },
    ],
  },
};

/** Storybook is too big to keep, so offline a page says why it is not there. */
const storybook: Route = {
  urlPattern: /\/storybook\/(index\.html)?(\?|$)/,
  handler: 'NetworkOnly',
  options: { precacheFallback: { fallbackURL: 'offline.html' } },
};

/**
 * Adds the integrity of a script or a style sheet, so that nothing else is kept in its place.
 * The page can have none, because the server adds a tag to it.
 */
function withIntegrity(entry: Entry, outDir: string): Entry {
  if (!/\.(js|css)$/.test(entry.url)) return entry;
  const file = readFileSync(resolve(outDir, entry.url));
  const hash = createHash('sha256').update(file).digest('base64');
  // With a revision, Workbox skips the HTTP cache, which may have kept a wrong answer.
  return { ...entry, integrity: `sha256-${hash}`, revision: hash };
}

/** What Workbox precaches. It fetches these in order, and stops at the first that fails. */
function precacheList(entries: Entry[], outDir: string): Entry[] {
  const isPage = ({ url }: Entry): boolean => url === 'index.html';
  return [
    ...entries.filter((entry) => !isPage(entry)).map((entry) => withIntegrity(entry, outDir)),
    // The page is last, so that it is kept only if its script is. The query keeps visits to
    // index.html away from the precache, which would answer before the network.
    ...entries.filter(isPage).map((entry) => ({ ...entry, url: 'index.html?offline' })),
  ];
}

/** Lets the site be installed, and played offline. */
export function serviceWorker(manifest: Partial<ManifestOptions>): Plugin[] {
  let outDir: string;
  return [
    {
      name: 'out-dir',
      configResolved: ({ root, build }) => void (outDir = resolve(root, build.outDir)),
    },
    ...VitePWA({
      manifest,
      injectRegister: 'inline',
      workbox: {
        skipWaiting: true,
        clientsClaim: true,
        globPatterns: ['**/*.{html,js,css,svg,woff2}', LICENCES_FILE],
        manifestTransforms: [(entries) => ({ manifest: precacheList(entries, outDir) })],
        // A fallback would answer for Storybook and the game server too.
        navigateFallback: null,
        runtimeCaching: [page, storybook],
      },
    }),
  ];
}
