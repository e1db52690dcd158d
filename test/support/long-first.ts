import { basename } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Short files that take long. */
const LONG = new Set(['package.test.ts', 'finance-month.test.ts', 'journey.test.ts']);

const isLong = ({ moduleId }: TestSpecification) => Number(LONG.has(basename(moduleId)));

/** With no earlier run to go by, Vitest starts the largest files first, and a long one that starts last leaves the other cores idle. */
export class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
