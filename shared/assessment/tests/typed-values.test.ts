import { expect, it } from 'vitest';
import { readContact, readDateTime, readMarks, writeDateTime, writeMarks } from './typed-values';

it.each([
  ['4', 4],
  ['0.25', 0.25],
  ['.5', 0.5],
  ['1/3', 1 / 3],
  [' 2 / 3 ', 2 / 3],
  ['-1', 1],
  ['−1/3', 1 / 3],
  ['+4', 4],
  ['', undefined],
  ['1/0', undefined],
  ['0,25', undefined],
  ['a third', undefined],
  ['1 1/3', undefined],
])('reads the marks %j as %s', (typed, marks) => {
  expect(readMarks(typed)).toBe(marks);
});

it.each([
  [1 / 3, '1/3'],
  [2 / 3, '2/3'],
  [0.33, '0.33'],
  [4, '4'],
  [0, '0'],
])('writes the marks %s as %s, which reads back exactly', (marks, written) => {
  expect([writeMarks(marks), readMarks(written)]).toEqual([written, marks]);
});

it.each([
  ['Asha@Example.com', 'asha@example.com'],
  ['98765 43210', '+919876543210'],
  ['+91-98765-43210', '+919876543210'],
  ['Asha Rao', undefined],
  ['asha@', undefined],
  ['12345', undefined],
])('reads the contact %j as %s', (typed, contact) => {
  expect(readContact(typed)).toBe(contact);
});

it.each([
  '2027-01-10T14:30:00+05:30',
  '2027-01-10 14:30',
  '2027/01/10 14:30',
  '10 Jan 2027, 2:30 pm',
  '10-Jan-2027 14:30',
  'January 10, 2027 14:30',
  '2027-1-10, 2.30 PM',
  '2027-01-10 2:30pm IST',
  '2027-01-10T09:00:00.000Z',
  '2027-01-10 09:00 UTC',
  '2027-01-10T04:00-05',
  '2027-01-10T14:30:00+0530',
])('reads %j as half past two in India', (typed) => {
  expect(writeDateTime(readDateTime(typed))).toBe('2027-01-10T14:30:00+05:30');
});

it('tells midnight from noon', () => {
  expect(['12:05 am', '12:05 pm'].map((time) => writeDateTime(readDateTime(`2027-01-10 ${time}`)))).toEqual([
    '2027-01-10T00:05:00+05:30',
    '2027-01-10T12:05:00+05:30',
  ]);
});

it.each([
  '2027-01-10',
  '10/01/2027 09:30',
  '2027-02-30 09:30',
  '10 Foo 2027 09:30',
  '2027-13-01 09:30',
  '2027-01-10 24:00',
  '2027-01-10 13:00 pm',
  '2027-01-10 09:60',
  '2027-01-10 09:30 EST',
  '2027-01-10 09:30+53',
])('does not guess at %j', (typed) => {
  expect(readDateTime(typed)).toBeUndefined();
});
