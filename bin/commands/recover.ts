import { Command, InvalidArgumentError } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export function parseTime(text: string) {
  const time = /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/.test(text) ? Date.parse(text) : NaN;
  if (Number.isNaN(time))
    throw new InvalidArgumentError('Use a time with its zone, such as 2027-01-05T14:30+05:30.');
  return time;
}

export const recoverCommand = withTargetOptions(
  new Command('recover')
    .description('After a restore by hand, put back the payments, invoices and refunds that it lacks')
    .argument('<time>', 'the moment that the table was restored to', parseTime),
).action(async (time: number, target: Target) => (await import('./recover-run')).runRecover(time, target));
