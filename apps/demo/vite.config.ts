import react from '@vitejs/plugin-react';
import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { licences } from './licences.ts';
import { linkPreview } from './server/link-preview.ts';
import { gameServer } from './server/vite-plugin.ts';
import { serviceWorker } from './service-worker.ts';

/** The dev server gives CSS the font's real path. A preload of any other would go unused. */
const preloadRealFont: Plugin = {
  name: 'preload-real-font',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace(/[^"]+\.woff2/, (link) =>
      posix.join('/@fs', normalizePath(realpathSync(join(import.meta.dirname, link)))),
    ),
};

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  plugins: [
    react(),
    preloadRealFont,
    gameServer(),
    licences,
    linkPreview,
    serviceWorker({
      name: 'Roshambo',
      short_name: 'Roshambo',
      description: 'Rock, paper, scissors against a friend, or a computer that learns your habits.',
      theme_color: '#1d1b2e',
      background_color: '#f6f1e7',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    }),
  ],
});
