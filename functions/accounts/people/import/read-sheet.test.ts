import { describe, expect, it } from 'vitest';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { writeLastDay } from '#shared/commerce/products/typed-values';
import { workbook } from '#test/workbook';
import { readStudentSheet } from './read-sheet';

const TODAY = Date.parse('2027-01-10T12:00:00+05:30');

const PRODUCTS = [
  {
    id: 'cs01',
    name: 'Data Structures, Part 1',
    courseIds: ['cs01'],
    validity: { kind: 'months', months: 12 },
  },
  { id: 'cs02', name: 'C', courseIds: ['cs02'], validity: { kind: 'life' } },
  { id: 'cs03', name: 'C++', courseIds: ['cs03'], validity: { kind: 'life' } },
  { id: 'cs04', name: 'Maths', courseIds: ['cs04'], validity: { kind: 'life' } },
  { id: 'ec04', name: 'Maths', courseIds: ['ec04'], validity: { kind: 'life' } },
  { id: 'thorium', name: 'Thorium', courseIds: [], isFuel: true, validity: { kind: 'days', days: 30 } },
];

async function read(lines, dates) {
  const { students, ...rest } = await readStudentSheet(Buffer.from(lines.join('\n')), PRODUCTS, TODAY, dates);
  const rows = students.map(({ product, until, ...row }) => ({
    ...row,
    product: product?.id,
    lastDay: until === FOR_LIFE ? 'life' : writeLastDay(until),
  }));
  return { rows, ...rest };
}

const readDates = (cells, dates) =>
  read(['email,product,expires', ...cells.map((cell, at) => `s${at}@example.com,cs01,"${cell}"`)], dates);

const lastDays = ({ rows }) => rows.map(({ lastDay }) => lastDay);

it.each([
  'name,email,phone,product,expires,batch',
  'Student Name,E-mail ID,Mobile No.,Course,Valid till,Cohort',
  'Full Name,Email Address,WhatsApp Number,Course Name,Expiry Date,Batch Name',
  'NAME,Mail ID,Contact No,Enrolled Courses,Valid Upto,Group',
])('finds the columns of %s', async (header) => {
  expect(await read([header, 'Asha Rao,Asha@Example.com,98765 43210,c++,15 Feb 2028,Morning'])).toMatchObject(
    {
      rows: [
        {
          name: 'Asha Rao',
          email: 'asha@example.com',
          phone: '+919876543210',
          product: 'cs03',
          lastDay: '2028-02-15',
          batch: 'Morning',
        },
      ],
      problems: [],
      warnings: [],
    },
  );
});

it("reads Moodle's names and numbered courses, and says that it found no expiry", async () => {
  const { rows, warnings } = await read([
    'username,firstname,lastname,email,course1,course2,cohort1',
    'arao,Asha,Rao,a@example.com,CS01,Thorium Fuel,A',
  ]);
  expect(rows).toMatchObject([
    { name: 'Asha Rao', product: 'cs01', lastDay: '2028-01-10', isEndImplied: true, batch: 'A' },
    { product: 'thorium', lastDay: '2027-02-09' },
  ]);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('No column is headed "expires"') }]);
});

it.each([
  "'+919876543210",
  '+91-98765-43210',
  '09876543210',
  '919876543210',
  '0091 9876543210',
  '+91 (0) 98765 43210',
  '9876543210.0',
  '9876543210 / 9123456789',
  '=""9876543210""',
  '9,876,543,210',
])('reads the number %s', async (cell) =>
  expect((await read(['phone', `"${cell}"`])).rows).toMatchObject([{ phone: '+919876543210' }]),
);

it.each([
  [',9.88E+09,cs01,', 'A spreadsheet has turned the number into "9.88E+09"'],
  [',12345,cs01,', '"12345" is not a mobile number'],
  ['N/A,-,cs01,', 'no e-mail address and no mobile number'],
  ['a@example,,cs01,', 'is not an e-mail address'],
  ['a@example.com,,C; Java,', 'no course, bundle or plan "Java"'],
  ['a@example.com,,Maths,', 'Write one of their ids: cs04, ec04'],
  ['a@example.com,,cs01,31/02/2028', 'is not a date'],
  ['a@example.com,,cs01,12 months', 'Write the last day'],
  ['a@example.com,,cs01,46798', 'Give the column a date format'],
  ['a@example.com,,thorium,lifetime', 'Fuel cannot be for life'],
])('leaves out the row %s', async (row, message) => {
  expect(
    await read(['email,phone,product,expires', row, 'b@example.com,,"Data Structures, Part 1",']),
  ).toMatchObject({
    rows: [{ email: 'b@example.com', product: 'cs01' }],
    problems: [{ line: 2, message: expect.stringContaining(message) }],
  });
});

describe('dates', () => {
  it.each([
    '2028-02-15',
    '2028/2/15',
    '20280215',
    '15/02/2028',
    '2/15/28',
    '15.02.2028',
    '15-Feb-28',
    '15th February, 2028',
    'Feb 15, 2028 11:59 PM',
    'Tuesday, 15 February 2028',
    '2028-02-15 23:59:59',
    '2028-02-14T18:30:00Z',
    '2028-02-15T23:59:59+05:30',
  ])('reads %s', async (cell) => expect(lastDays(await readDates([cell]))).toEqual(['2028-02-15']));

  it('reads access without an end, and access that has ended', async () =>
    expect(lastDays(await readDates(['Lifetime', 'never', '31/12/9999', '2020-01-31']))).toEqual([
      'life',
      'life',
      'life',
      '2020-01-31',
    ]));

  it('takes the order from the rest of the column', async () => {
    expect(lastDays(await readDates(['03/04/2028', '25/04/2028']))).toEqual(['2028-04-03', '2028-04-25']);
    expect(lastDays(await readDates(['03/04/2028', '04/25/2028']))).toEqual(['2028-03-04', '2028-04-25']);
  });

  it.each([[['05/05/2028']], [['25/04/2028', '04/25/2028']]])('does not guess beside %j', async (others) => {
    const { rows, problems } = await readDates(['03/04/2028', ...others]);
    expect(rows).toHaveLength(others.length);
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining('may be 3 April 2028 or 4 March 2028') },
    ]);
  });

  it('follows the order that it is given, and refuses a date against it', async () => {
    const sheet = await readDates(['03/04/2028', '25/04/2028'], 'month-first');
    expect(lastDays(sheet)).toEqual(['2028-03-04']);
    expect(sheet.problems).toMatchObject([{ line: 3 }]);
  });
});

describe('a workbook', () => {
  const MARCH_4 = [46_816, 'm/d/yyyy'];
  const readRows = (...rows) =>
    readStudentSheet(
      workbook([
        { 1: ['Mobile', 'Course', 'Expiry'], ...Object.fromEntries(rows.map((row, at) => [at + 2, row])) },
      ]),
      PRODUCTS,
      TODAY,
    );

  it('gives the number and the date that it stores, however it shows them', async () => {
    const { students } = await readRows([[9_876_543_210, '0.00E+00'], 'cs01', MARCH_4]);
    expect(students.map(({ phone, until }) => [phone, writeLastDay(until)])).toEqual([
      ['+919876543210', '2028-03-04'],
    ]);
  });

  it('is doubted where it took only the early days of a month for dates', async () => {
    expect(
      await readRows([9_876_543_210, 'cs01', MARCH_4], [9_876_543_211, 'cs01', '25/04/2028']),
    ).toMatchObject({
      students: [{ line: 3 }],
      problems: [{ line: 2, message: expect.stringContaining('swapped day and month') }],
    });
  });
});

it("gives a family's number only to a student who has nothing else", async () => {
  const { rows, problems, warnings } = await read([
    'name,email,phone,product,expires',
    'Asha,asha@example.com,9876543210,cs01,',
    'Ravi,ravi@example.com,9876543210,cs02,',
    'Ravi,,9876543210,cs03,',
    'Mira,,9876543210,cs01,',
    'Dev,,9876543210,cs01,',
  ]);
  expect(rows.map(({ email, phone }) => [email, phone].join())).toEqual([
    'asha@example.com,',
    'ravi@example.com,',
    'ravi@example.com,',
    ',+919876543210',
  ]);
  expect(warnings.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(problems).toMatchObject([{ line: 6 }]);
});

it('keeps the later of two rows for one student and product', async () => {
  const sheet = await read([
    'name,email,phone,product,expires',
    'Asha,asha@example.com,9876543210,cs01,2027-06-30',
    'asha,,9876543210,cs01,2028-06-30',
    'Asha,asha@example.com,,cs01,2027-06-30',
  ]);
  expect(sheet).toMatchObject({
    rows: [{ email: 'asha@example.com', phone: '+919876543210', lastDay: '2028-06-30' }],
    duplicates: 2,
  });
});
