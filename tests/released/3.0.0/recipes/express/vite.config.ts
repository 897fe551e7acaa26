// vite.config.ts
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  server: {
    proxy: { '/api/game': { target: 'http://127.0.0.1:3000' } },
    // Otherwise Vite serves games.db, which holds the waiting picks.
    fs: { allow: ['index.html', 'src', 'node_modules'] },
  },
});
