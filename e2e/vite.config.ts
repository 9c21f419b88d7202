import { defineConfig } from 'vite';
import { alias, root } from '../scripts/lib/entries.ts';

/** Serves the fixture pages in e2e/ from source. Nothing may reload a page in the middle of a test. */
export default defineConfig({
  root,
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { alias },
  server: { host: '127.0.0.1', strictPort: true, hmr: false, watch: null, forwardConsole: false },
  optimizeDeps: {
    entries: ['e2e/**/*.html', 'src/**/index.ts', 'src/**/*worker.ts', '!e2e/package/**'],
    include: ['react', 'react/jsx-runtime', 'react/jsx-dev-runtime', 'react-dom', 'react-dom/client'],
  },
});
