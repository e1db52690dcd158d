import { expect, it } from 'vitest';
import { toE164 } from './phone';
import { phoneProblem } from './validation';

it.each([
  '9876543210',
  '+91 98765-43210',
  '098765 43210',
  '0091 9876543210',
  '919876543210',
  '९८७६५ ४३२१०',
  '\u202a+91 98765 43210\u202c',
])('reads %s as one number', (typed) => {
  expect([toE164(typed), phoneProblem(typed)]).toEqual(['+919876543210', undefined]);
});

it.each(['1234567', '98765 4321', '98765432100', 'call me', '+0123456789'])('refuses %s', (typed) => {
  expect(phoneProblem(typed)).toBe('Please enter a valid mobile number');
});
