import { describe, expect, it } from 'vitest';
import { workbook } from '#test/workbook';
import { MAX_TABLE_BYTES, readTable } from './read-table';

const SHAPE = { columns: { name: ['full name'], time: ['time'] }, required: [['name']], maxRows: 5 };

async function read(file) {
  const { rows, problems } = await readTable(Buffer.from(file), SHAPE, (row) => row);
  return { rows: rows.map(({ line, values }) => [line, values.name, values.time]), problems };
}

describe('a table', () => {
  it.each([
    ['commas', 'full name,time\n"Rao, A",5', 2],
    ['semicolons', 'full name;time\nRao, A;5', 2],
    ['tabs', 'full name\ttime\nRao, A\t5', 2],
    ['a byte-order mark and CRLF', '\uFEFFfull name,time\r\n"Rao, A",5\r\n', 2],
    ['other columns, order and spelling', 'x, TIME ,Full_Name\n1, 5 , "Rao, A"', 2],
    ['a title and empty rows', 'Staff; all, 2026\n\nfull name,time\n,\n\n"Rao, A",5', 6],
    ['a million empty rows at its end', `full name,time\n"Rao, A",5${'\n,'.repeat(1e6)}`, 2],
    ['a million old Mac line ends', `full name,time\r${'\r'.repeat(1e6)}"Rao, A",5`, 1e6 + 2],
    ['its header repeated', 'full name,time\nfull name,time\n"Rao, A",5', 3],
  ])('reads the same with %s', async (_, text, line) => {
    expect(await read(text)).toEqual({ rows: [[line, 'Rao, A', '5']], problems: [] });
  });

  it('says which of its columns the header has', async () => {
    const { columns } = await readTable(Buffer.from('x,full name\n1,a'), SHAPE, (row) => row);
    expect(columns).toEqual(new Set(['name']));
  });

  it.each([
    ['  one line', 'one line'],
    [' a\n b', 'a\n b'],
    ['\t-a\nb', '-a\nb'],
    ['  a\n    b\n', '  a\n    b'],
  ])('trims the cell %j to %j', async (written, text) => {
    expect((await read(`full name\n"${written}"`)).rows).toEqual([[2, text, '']]);
  });

  it('counts the lines inside a cell', async () => {
    const { rows } = await read('full name,time\r\n"a\r\nb",1\r\nc,2');
    expect(rows.map(([line]) => line)).toEqual([2, 4]);
  });

  it('is found in a workbook, with its row numbers and its time cells', async () => {
    const file = workbook([{ 1: ['Read me'] }, { 3: ['Full name', 'Time'], 6: ['Rao', [754 / 86_400, 21]] }]);
    expect(await read(file)).toEqual({ rows: [[6, 'Rao', '0:12:34']], problems: [] });
  });

  it.each([
    ['nothing in it', '', 1, /empty/],
    ['no header', 'who,time\na,1', 1, /lacks these columns: full name/],
    ['only a header', '\nfull name', 2, /No rows/],
    ['a column twice', 'full name,Full Name\na,b', 1, /Two columns/],
    ['too many rows', `full name${'\na'.repeat(6)}`, 7, /limit is 5/],
    [
      'endless empty rows inside it',
      `full name,time${'\n,'.repeat(30_000)}a`,
      expect.any(Number),
      /empty rows/,
    ],
    ['too many bytes', Buffer.alloc(MAX_TABLE_BYTES + 1), 1, /limit is 5 MB/],
    ['another encoding', Buffer.from('full name\nJosé', 'latin1'), 1, /UTF-8/],
    ['two sheets that fit', workbook([{ 1: ['full name'] }, { 1: ['full name'] }]), 1, /"S1" and "S2"/],
    ['a damaged workbook', workbook([{ 1: ['full name'] }]).subarray(0, 99), 1, /not a workbook/],
  ])('with %s is refused with the cause', async (_, file, line, cause) => {
    expect(await read(file)).toEqual({
      rows: [],
      problems: [{ line, message: expect.stringMatching(cause) }],
    });
  });

  it('keeps the good rows around a stray separator and before an open quote', async () => {
    const { rows, problems } = await read('full name,time\nRao, A,5\nb,2\n"c,3\nd,4');
    expect(rows).toEqual([[3, 'b', '2']]);
    expect(problems.map(({ line }) => line)).toEqual([2, 4]);
  });
});
