import { Command } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export const doctorCommand = withTargetOptions(
  new Command('doctor')
    .description('Check a running academy, and say how to mend what is wrong')
    .option('--deep', 'also sign up, upload, mail and order as a throw-away student, who is then removed'),
).action(async (options: Target & { deep?: boolean }) => (await import('../doctor/run')).runDoctor(options));
