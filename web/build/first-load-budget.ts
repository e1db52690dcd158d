import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

export const FIRST_LOAD_BUDGET_BYTES = 180_000;

const ON_DEMAND_ONLY = /node_modules\/(@?aws-amplify|hls\.js|media-chrome|pdfjs-dist|zod)\//;

/** Fails the build if the scripts and styles that index.html loads, which hold the home page, are too heavy. */
export function firstLoadBudget(budget = FIRST_LOAD_BUDGET_BYTES): Plugin {
  return {
    name: 'first-load-budget',
    writeBundle({ dir = '' }, bundle) {
      const page = readFileSync(join(dir, 'index.html'), 'utf8');
      const files = Object.values(bundle).filter(
        ({ fileName }) => /\.(js|css)$/.test(fileName) && page.includes(`"/${fileName}"`),
      );

      const modules = files.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const intruder = modules.map((id) => ON_DEMAND_ONLY.exec(id)?.[1]).find(Boolean);
      if (intruder) this.error(`${intruder} is in the first load. Reach it through import().`);

      const bytes = files.reduce(
        (sum, { fileName }) => sum + gzipSync(readFileSync(join(dir, fileName))).length,
        0,
      );
      const report = `The first load is ${(bytes / 1000).toFixed(1)} kB of gzipped JS and CSS (budget ${budget / 1000} kB).`;
      if (bytes > budget) this.error(report);
      console.error(report);
    },
  };
}
