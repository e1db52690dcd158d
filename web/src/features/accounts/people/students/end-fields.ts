import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { readLastDay } from '#shared/commerce/products/typed-values';
import { invalidInput } from '@/lib/api-error';
import type { Field } from '@/ui/staff/forms/fields';

export interface TypedEnd {
  until?: string;
  forLife?: boolean;
}

/** Worded as the server's errors are, so that the form shows it at the field. */
export const invalidEnd = (message: string) => invalidInput(`until: ${message}`);

export const endFields = (hint: string): Field[] => [
  { name: 'until', label: 'Last day', kind: 'date', optional: true, hint },
  { name: 'forLife', label: 'For life', kind: 'switch' },
];

export function readEnd({ until, forLife }: TypedEnd) {
  if (forLife && until) throw invalidEnd('Give a last day or choose For life, not both');
  if (!until) return forLife ? FOR_LIFE : undefined;
  const end = readLastDay(until);
  if (!end) throw invalidEnd('Give a day between 2000 and 2099');
  return end;
}
