import type * as z from 'zod';
import { pluralize } from '../pluralize';

type Issue = z.core.$ZodRawIssue;

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

const FORMATS: Partial<Record<string, string>> = {
  email: 'Use an e-mail address, such as name@example.com',
  url: 'Use a web address that begins with https://',
  date: 'Use a date, such as 2027-03-31',
};

function describeLimit({ origin, inclusive }: Issue, limit: number, side: 'least' | 'most') {
  if (origin === 'string')
    return side === 'least' && limit === 1
      ? 'Fill this in'
      : `Use at ${side} ${pluralize(limit, 'character')}`;
  if (origin === 'array') return `Give at ${side} ${pluralize(limit, 'entry', 'entries')}`;
  const [number, way] = [limit.toLocaleString('en-IN'), side === 'least' ? 'more' : 'less'];
  return inclusive ? `Use ${number} or ${way}` : `Use ${way} than ${number}`;
}

/** A readable message for a zod validation issue. A schema's own message takes precedence. */
export function plainErrorMessage(issue: Issue) {
  if (issue.input === undefined) return 'Fill this in';
  switch (issue.code) {
    case 'invalid_type':
      return `Use ${KINDS[issue.expected] ?? 'a group of named values'}`;
    case 'too_small':
      return describeLimit(issue, Number(issue.minimum), 'least');
    case 'too_big':
      return describeLimit(issue, Number(issue.maximum), 'most');
    case 'invalid_value':
      return `Use ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      return FORMATS[issue.format] ?? 'This is not written in the form that it needs';
    case 'not_multiple_of':
      return `Use steps of ${issue.divisor}`;
    case 'unrecognized_keys':
      return `Leave out ${issue.keys.join(', ')}`;
    default:
      return 'This value cannot be used here';
  }
}
