import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { inPackage } from '#infra/package-root';
import type { ClientFiles } from '#shared/discovery/pages/rendering';
import config from '../vite.config';
import { apiRoutes } from './api-routes';
import { clientFiles } from './client-files';
import { lazyComponents } from './lazy-components';
import { messages } from './messages/plugin';

// A test run or a host may have set another mode, which would ship React's development build.
process.env.NODE_ENV = 'production';

const common = { configFile: false, logLevel: 'warn' } as const;

let files: ClientFiles | undefined;

await build({
  ...config,
  ...common,
  plugins: [config.plugins, clientFiles((found) => (files = found))],
});

// The renderer: the same components, bundled for Node with all that they import.
await build({
  ...common,
  root: config.root,
  resolve: config.resolve,
  publicDir: false,
  plugins: [messages(), lazyComponents(), react(), apiRoutes()],
  define: { CLIENT_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: { ssr: 'src/server/index.tsx', outDir: inPackage('dist/renderer'), emptyOutDir: true, minify: true },
});
