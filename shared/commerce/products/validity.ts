import { phrase, t } from '../../text/messages';
import { DAY, IST_OFFSET } from '../../time';
import { FOR_LIFE } from '../entitlements/access';

export const MAX_VALIDITY = { months: 120, days: 3650 };

/** `until` is the first moment without access. */
export type Validity =
  | { kind: 'months'; months: number }
  | { kind: 'days'; days: number }
  | { kind: 'until'; until: number }
  | { kind: 'life' };

/** The same day of a later month in India, or that month's last day if it is shorter. */
function addMonths(time: number, months: number) {
  const date = new Date(time + IST_OFFSET);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months, day);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() - IST_OFFSET;
}

export function endOfValidity(validity: Validity, from: number) {
  switch (validity.kind) {
    case 'months':
      return addMonths(from, validity.months);
    case 'days':
      return from + validity.days * DAY;
    case 'until':
      return validity.until;
    case 'life':
      return FOR_LIFE;
  }
}

/** Bought again, such a product starts when the one that is held ends. */
export const isRenewable = ({ kind }: Validity) => kind === 'months' || kind === 'days';

/** The last day with access, such as `15 February 2028`. */
export const lastDayOf = (until: number) => t('{at, date, day}', { at: until - 1 });

/** `for life`, or `until 15 February 2028`. */
export const endPhrase = (until: number) =>
  until >= FOR_LIFE ? phrase('for life') : phrase('until {at, date, day}', { at: until - 1 });

export const describeEnd = (until: number) => t(endPhrase(until));

export function validityPhrase(validity: Validity) {
  if (validity.kind === 'months')
    return phrase('{count, plural, one {# month} other {# months}}', { count: validity.months });
  if (validity.kind === 'days')
    return phrase('{count, plural, one {# day} other {# days}}', { count: validity.days });
  return endPhrase(endOfValidity(validity, 0));
}

export const describeValidity = (validity: Validity) => t(validityPhrase(validity));
