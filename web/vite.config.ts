import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { inPackage } from '#infra/package-root';
import { apiRoutes } from './build/api-routes';
import { appIcons } from './build/app-icons';
import { firstLoadBudget } from './build/first-load-budget';
import { lazyComponents } from './build/lazy-components';
import { mantineStyles } from './build/mantine-styles';
import { messages } from './build/messages/plugin';
import { pdfAssets } from './build/pdf-assets';
import { serviceWorker } from './build/service-worker';

export default defineConfig({
  root: inPackage('web'),
  resolve: { alias: { '@': inPackage('web/src') } },
  plugins: [
    messages(),
    lazyComponents(),
    react(),
    apiRoutes(),
    mantineStyles(),
    pdfAssets(),
    appIcons(),
    serviceWorker(),
    firstLoadBudget(),
  ],
  build: {
    outDir: inPackage('dist/web'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // The first load has a budget of its own, and the player and the PDF reader are large by nature.
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    rolldownOptions: {
      // Left alone, the pages that people arrive on would each be split into dozens of tiny files.
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'] },
            { name: 'offline', test: /\/offline\/(offline-support\.tsx|outbox\.ts)$/ },
            { name: 'learning', test: /\/learning\/\w+\/(course|lecture)-page\.tsx$/ },
          ],
        },
      },
    },
  },
});
