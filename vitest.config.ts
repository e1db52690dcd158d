import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { OFFLINE_ENV } from './test/support/environment.ts';
import { LongFirst } from './test/support/long-first.ts';
import { SlowestFiles } from './test/support/slowest-files.ts';

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('web/src', import.meta.url)) } },
  test: {
    env: {
      ...OFFLINE_ENV,
      // Makes the functions log through the console, which is shown only for a test that fails.
      POWERTOOLS_DEV: 'true',
    },
    server: { deps: { external: [/\/dist\/(renderer|languages)\//] } },
    globalSetup: 'test/support/scratch-setup.ts',
    reporters: [new SlowestFiles(), 'default'],
    silent: 'passed-only',
    // Left alone, Vitest would use only one core of two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: LongFirst },
    // A worker holds a whole local cloud, and with Node 20's default it collects garbage more often.
    execArgv: ['--max-semi-space-size=64'],
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['{bin,functions,infra,shared,test,web}/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/system/**'],
          // Files in one worker share its local cloud, and keep apart by using fresh users.
          isolate: false,
          testTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          // Needs programs besides Node: Chromium, ffmpeg, MinIO, or the npm registry.
          name: 'system',
          include: ['test/{browser,system}/**/*.test.ts'],
          // A worker imports the server's code once, and each file starts a cloud of its own from it.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
