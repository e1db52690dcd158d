import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// The doctor logs in with a small part of Amplify, which is bundled so that nobody has to install the rest.
const external = Object.keys({ ...dependencies, ...devDependencies }).filter(
  (name) => name !== 'aws-amplify',
);

// Chunks of earlier builds are left in place, because an academy that is still running may yet load them.
await build({
  entryPoints: ['bin/cli.ts'],
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  // The renderer and the catalogues are built with the web app, and may be newer than the command.
  external: [...external, '#renderer', '#catalogues'],
  mainFields: ['module', 'main'],
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});
