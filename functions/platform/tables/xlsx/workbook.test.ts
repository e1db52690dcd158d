import { describe, expect, it } from 'vitest';
import { workbook } from '#test/workbook';
import { readTable } from '../read-table';

const SHAPE = { columns: { name: ['name'], cell: ['cell'] }, required: [['name']], maxRows: 2000 };

const read = (file) => readTable(file, SHAPE, (row) => row);

async function readCell(cell, options = {}) {
  const { rows, problems } = await read(workbook([{ 1: ['name', 'cell'], 2: ['x', cell] }], options));
  expect(problems).toEqual([]);
  const [{ cells, values, html }] = rows;
  return { text: cells.cell, value: values.cell, html: html.cell };
}

const run = (text, font = '') => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
const inline = (text, at = '') => `<c ${at && `r="${at}"`} t="inlineStr"><is><t>${text}</t></is></c>`;
const HEADER = `<row>${inline('name')}</row>`;
const LONG_SHEET = Array.from({ length: 40_000 }, (_, at) => `<row r="${at + 1}"/>`).join('');
const SHARED = { type: 's', xml: '<v>0</v>' };

describe("a workbook's cell", () => {
  it.each([
    [[0.25, 9], '25%', '0.25'],
    [[1 / 3, 12], '1/3', '0.3333333333333333'],
    [[1.5, 13], '1 1/2', '1.5'],
    [[121 / 1440, 20], '2:01', '2:01:00'],
    [[1.5, 46], '36:00:00', '36:00:00'],
    [[101, '0000'], '0101', '101'],
    [[1.1, '0.00'], '1.10', '1.1'],
    [[1500, '"₹"#,##0'], '₹1,500', '1500'],
    [[1500, 5], '₹1,500', '1500'],
    [[1_500_000, 3], '1,500,000', '1500000'],
    [[1_500_000, '#,##,##0'], '15,00,000', '1500000'],
    [[1_500_000, '[$₹-4009] #,##0'], '₹ 15,00,000', '1500000'],
    [[15e6, '[>=10000000]##\\,##\\,##\\,##0;[>=100000]##\\,##\\,##0;##,##0'], '1,50,00,000', '15000000'],
    [[46_451, 14], '05-03-2027', '2027-03-05T00:00:00.000Z'],
    [[46_451.5, 'd mmm yyyy h:mm'], '5 Mar 2027 12:00', '2027-03-05T12:00:00.000Z'],
    [{ type: 'd', xml: '<v>2027-03-05T12:00:00</v>', format: 15 }, '5-Mar-27', '2027-03-05T12:00:00.000Z'],
    [[5, '"unclosed'], '5', '5'],
    [[5, 163], '5', '5'],
    [3.14159265358979, '3.14159265358979', '3.14159265358979'],
    [123_456_789_012_345, '123456789012345', '123456789012345'],
    [0.1 + 0.2, '0.3', '0.30000000000000004'],
    [6.3e-7, '0.00000063', '6.3e-7'],
    [6.022e23, '6.022E+23', '6.022e+23'],
    [{ type: 'b', xml: '<v>1</v>' }, 'TRUE', 'true'],
    [{ type: 'b', xml: '<v>0</v>' }, 'FALSE', 'false'],
    [{ type: 'e', xml: '<f>1/0</f><v>#DIV/0!</v>' }, '#DIV/0!', '#DIV/0!'],
    [{ xml: '<f>1/4</f><v>0.25</v>', format: 9 }, '25%', '0.25'],
    [{ type: 'str', xml: '<f>A1</f><v>007</v>' }, '007', '007'],
    [{ type: 'str', xml: '<f>""</f><v></v>' }, '', ''],
    [{ type: 'str', xml: '<v>five</v>', format: '@" kg"' }, 'five kg', 'five'],
    [' a &lt; b_x000D_\nc_x005F_x000D_ ', 'a < b\nc_x000D_', 'a < b\nc_x000D_'],
    ['\n  if a:\n    b\n', '  if a:\n    b', '  if a:\n    b'],
  ])('%j is displayed as %j and stored as %j', async (cell, text, value) => {
    expect(await readCell(cell)).toEqual({ text, value });
  });

  it.each([
    [[44_989, 14], '05-03-2027', '2027-03-05T00:00:00.000Z'],
    [[754 / 86_400, 45], '12:34', '0:12:34'],
    [[1.5, 46], '36:00:00', '36:00:00'],
  ])('%j counts from 1904 where the workbook does', async (cell, text, value) => {
    expect(await readCell(cell, { is1904: true })).toEqual({ text, value });
  });

  it('joins its runs, and leaves out a pronunciation guide', async () => {
    const strings = [`${run('Bold', '<b/>')}${run(' plain')}<rPh><t>guide</t></rPh>`];
    expect(await readCell(SHARED, { strings })).toEqual({ text: 'Bold plain', value: 'Bold plain' });
  });

  it('is also given as HTML when it has a superscript or a subscript', async () => {
    const runs = [
      run(' 10', '<b val="0"/>'),
      run('4', '<vertAlign val="superscript"/>'),
      run(' &lt;b&gt;\nH', '<i/>'),
      run('2 ', '<b/><vertAlign val="subscript"/>'),
    ].join('');
    const html = '10<sup>4</sup><i> &lt;b&gt;<br>H</i><sub><b>2</b></sub>';
    expect(await readCell(SHARED, { strings: [runs] })).toMatchObject({ text: '104 <b>\nH2', html });
    expect(await readCell({ type: 'inlineStr', xml: `<is>${runs}</is>` })).toMatchObject({ html });
  });

  it.each([
    ['a formula that was never calculated', { xml: '<f>1+1</f><v/>' }, /no saved result/],
    ['endless text', 'a'.repeat(100_001), /over 100000 characters/],
  ])('with %s is a problem of its row, in a column that is read', async (_, cell, cause) => {
    const file = workbook([{ 1: ['name', 'other'], 2: [cell], 3: ['good', cell] }]);
    expect(await read(file)).toMatchObject({
      rows: [{ line: 3 }],
      problems: [{ line: 2, message: expect.stringMatching(cause) }],
    });
  });
});

/** Overwrites the unpacked size that the zip's directory states for the first sheet. */
function withStatedSize(file, size) {
  const bytes = Buffer.from(file);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

describe('a workbook', () => {
  it('is read past far cells and empty rows', async () => {
    const rows = `<row>${inline('a')}${inline('x', 'XFD2')}</row>`.repeat(2000);
    const empty = '<row s="1"><c s="1"/></row>'.repeat(20_000);
    const last = `<row r="1048576">${inline('x', 'XFD1048576')}</row>`;
    const table = await read(workbook([HEADER + rows + empty + last]));
    expect(table.problems).toEqual([]);
    expect(table.rows).toHaveLength(2000);
  });

  it('may give its tags a prefix', async () => {
    const rows = `${HEADER}<row>${inline('a')}</row>`.replace(/<(\/?)/g, '<$1x:');
    expect((await read(workbook([rows]))).rows).toMatchObject([{ line: 2, cells: { name: 'a' } }]);
  });

  it.each([
    ['hundreds of sheets', () => workbook(Array(201).fill('')), /over 200 sheets/],
    ['a sheet larger than it says', () => withStatedSize(workbook([HEADER]), 10), /not a workbook/],
    ['a sheet too large', () => withStatedSize(workbook([LONG_SHEET]), 60e6), /Unpacked.*limit is 50 MB/],
    ['endless empty cells', () => workbook([HEADER + '<c/>'.repeat(1e6)]), /too many cells/],
    ['endless nesting', () => workbook(['<a>'.repeat(100)]), /not a workbook/],
    ['a text that it lacks', () => workbook([{ 1: [SHARED] }]), /not a workbook/],
    [
      'one long text in every row',
      () =>
        workbook([HEADER + '<row><c t="s"><v>0</v></c></row>'.repeat(1000)], {
          strings: [`<t>${'a'.repeat(30_000)}</t>`],
        }),
      /million characters/,
    ],
  ])('with %s is refused', async (_, make, cause) => {
    expect(await read(make())).toMatchObject({
      rows: [],
      problems: [{ message: expect.stringMatching(cause) }],
    });
  });
});
