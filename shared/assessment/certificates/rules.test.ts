import { describe, expect, it } from 'vitest';
import { englishOf } from '../../text/messages';
import { DAY, MINUTE, SECOND } from '../../time';
import { CERTIFICATE_SIZE, certificateShapes } from './design';
import { GRADE_TABLE, gradeOf, isPass } from './grades';
import { holderNameProblem } from './holder-name';
import { readPublicId } from './public-id';
import { discountLabel } from './rules';
import { toSvg } from './shapes';

describe('grades', () => {
  it.each([
    [90, 'A+', 'A'],
    [80, 'A', 'B+'],
    [70, 'B+', 'B'],
    [60, 'B', 'C'],
    [50, 'C', 'D'],
    [40, 'D', 'F'],
  ])('turn at %i percent to %s from %s, with no rounding up', (percent, grade, below) => {
    expect([gradeOf(percent), gradeOf(percent * 3, 300)]).toEqual([grade, grade]);
    expect([gradeOf(percent - 0.01), gradeOf(percent - 0.5)]).toEqual([below, below]);
  });

  it('are listed from 100 down to 0, and pass from B+', () => {
    const passing = GRADE_TABLE.filter(({ grade }) => isPass(grade)).map(({ from, to }) => `${from}-${to}`);
    expect(passing).toEqual(['90-100', '80-89', '70-79']);
    expect([gradeOf(100), gradeOf(0), gradeOf(-5)]).toEqual(['A+', 'F', 'F']);
  });
});

describe("a holder's name", () => {
  it.each([
    'A. P. J. Rao',
    "Maria D'Souza-Rao",
    'N’Golo',
    ' Zoë  Müller ',
    'अनन्या शर्मा',
    'সৌরভ',
    'ஸ்ரீ',
    'లక్ష్మీ',
    'र्\u200dया',
    'a'.repeat(30),
  ])('may be %s', (name) => {
    expect(holderNameProblem(name)).toBeUndefined();
  });

  it.each([
    [' . ', 'Please enter the name'],
    ['R2D2', 'letters, spaces, periods'],
    ['<b>Al</b>', 'letters, spaces, periods'],
    ['a'.repeat(31), 'at most 30'],
    ['Venkata Satya Narasimha Subrahmanyam Rao', 'You could write Venkata S. N. Subrahmanyam Rao.'],
    ['王伟', 'cannot print "王"'],
    ['a\u093f', 'cannot print'],
    [`q${'\u0301'.repeat(20)}`, 'cannot print'],
  ])('may not be %s', (name, message) => {
    expect(englishOf(holderNameProblem(name))).toContain(message);
  });

  it('stays text in the picture', () => {
    const shapes = certificateShapes({
      issuer: 'A&B',
      holder: '<script>',
      courseName: '"',
      issuedAt: 0,
      signatures: [],
    });
    expect(toSvg(shapes, CERTIFICATE_SIZE)).toContain('>&#60;script&#62;</text>');
  });
});

it.each([
  ['7k3m9 qx2tb o4hvd rw58n', '7K3M9-QX2TB-04HVD-RW58N'],
  ['https://example.com/verify-certificate/7K3M9-QX2TB-04HVD-RW58N?utm=1', '7K3M9-QX2TB-04HVD-RW58N'],
  ['7K3M9-QX2TB', undefined],
])('reads %s as the id %s', (typed, id) => {
  expect(readPublicId(typed)).toBe(id);
});

it('counts a begun day of the discount as a whole one, but not a few seconds of clock lag', () => {
  expect([DAY + 2 * MINUTE, DAY + 5 * SECOND, 1, 0].map((left) => discountLabel(left, 0))).toEqual([
    '2 days left at discount',
    '1 day left at discount',
    '1 day left at discount',
    'Discount expired',
  ]);
});
