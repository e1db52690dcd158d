import type { Reporter, TestModule } from 'vitest/node';

const LISTED = 10;

/** Ends a run of several files with those that took longest. */
export class SlowestFiles implements Reporter {
  onTestRunEnd(files: readonly TestModule[]) {
    if (files.length < 2) return;
    const times = files.map((file) => ({ name: file.relativeModuleId, ms: file.diagnostic().duration }));
    console.log('Slowest files:');
    for (const { name, ms } of times.toSorted((a, b) => b.ms - a.ms).slice(0, LISTED))
      console.log(`${(ms / 1000).toFixed(0).padStart(5)} s  ${name}`);
  }
}
