import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: './',
  plugins: [react()],
});
