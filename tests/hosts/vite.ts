import { serve, type Site } from '../support/serve.ts';
import { createHost, react, type Host } from './host.ts';

const TOOLS = [
  'vite@8.4.5',
  'typescript@6.0.3',
  '@tailwindcss/vite@4.3.5',
  'tailwindcss@4.3.5',
  'bootstrap@5.3.9',
];

/** The Vite app, with `packages` and this version of React installed. */
export function createViteHost(packages: string[], version: string): Host {
  const types = ['react', 'react-dom'].map((name) => `@types/${name}@${parseInt(version)}`);
  return createHost('vite', [...packages, ...react(version), ...types, ...TOOLS]);
}

/** Type-checks, builds and serves it, on React's development build, where StrictMode does its work. */
export function launch(host: Host): Promise<Site> {
  host.run('npx tsc && npx vite build', { NODE_ENV: 'development' });
  return serve(`${host.folder}/dist`);
}
