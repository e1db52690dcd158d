import { readDateTime, writeDateTimeInput } from '#shared/assessment/tests/typed-values';
import { invalidInput } from '@/lib/api-error';

/** For a `datetime-local` input, in India's time. */
export const writeTime = (time?: number) => (time ? writeDateTimeInput(time) : undefined);

/** The error is worded as the server's are, so that the form shows it at the field. */
export function readTyped<Typed extends string | undefined>(
  field: string,
  typed: Typed,
  read = readDateTime,
) {
  const time = typed && read(typed);
  if (typed && !time) throw invalidInput(`${field}: Give a date between 2000 and 2099`);
  return time as Typed extends string ? number : undefined;
}
