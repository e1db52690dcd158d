import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { OFFLINE_ENV } from '#test/environment';

const BENCHMARKS = [
  'web',
  'video',
  'lambda',
  'api',
  'exam',
  'quiz',
  'invoices',
  'students',
  'announcements',
  'roster',
  'search',
  'cost',
];

/** `api` ends with this one, which can also run alone. */
const PARTS = ['library'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => ![...BENCHMARKS, ...PARTS].includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'academy-bench-'));
Object.assign(process.env, OFFLINE_ENV, { SCRATCH_ROOT: scratch });

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of asked.length > 0 ? asked : BENCHMARKS) {
    console.log(`\n== ${name}`);
    await (await import(`./${name}.ts`)).default();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
