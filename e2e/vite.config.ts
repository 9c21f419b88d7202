import { defineConfig, type Plugin } from 'vite';
import { alias, root } from '../scripts/lib/entries.ts';

/** Vite inlines source maps, which are most of what each page would download and parse. */
const noSourceMaps: Plugin = {
  name: 'no-source-maps',
  enforce: 'post',
  transform: (code) => ({ code, map: { mappings: '' } }),
};

/** Serves the fixture pages in e2e/ from source, for the scripts that take pictures. Nothing may reload a page meanwhile. */
export default defineConfig({
  root,
  appType: 'mpa',
  logLevel: 'warn',
  resolve: { alias },
  plugins: [noSourceMaps],
  server: { host: '127.0.0.1', strictPort: true, hmr: false, watch: null, forwardConsole: false },
  optimizeDeps: {
    entries: [
      'e2e/**/*.html',
      'src/**/index.ts',
      'src/**/*worker.ts',
      'examples/{team,garden}/index.html',
      '!e2e/package/**',
    ],
    include: ['react', 'react/jsx-runtime', 'react/jsx-dev-runtime', 'react-dom', 'react-dom/client'],
  },
});
