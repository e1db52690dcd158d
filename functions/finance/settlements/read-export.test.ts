import { describe, expect, it } from 'vitest';
import { workbook } from '#test/workbook';
import { readSettlementExport } from './read-export';

const DASHBOARD =
  'transaction_entity,entity_id,amount,fee (exclusive tax),tax,debit,credit,settlement_id,settled_at';
const API = 'type,entity_id,amount,fee,tax,debit,credit,settlement_id,settled_at';
const TIME = '2027-03-05T05:30:00.000Z';

const read = (...rows) => readSettlementExport(Buffer.from(rows.join('\n')));
const payment = ({
  id = 'pay_1',
  amount = '1000.0',
  fee = '20.0',
  credit = '976.4',
  at = '05/03/2027 11:00:00',
} = {}) => `payment,${id},"${amount}",${fee},3.6,0,${credit},setl_1,"${at}"`;

const EXPECTED = {
  entityId: 'pay_1',
  amount: 100_000,
  fee: 2000,
  tax: 360,
  net: 97_640,
  settledAt: Date.parse(TIME),
};

describe('a settlement export', () => {
  it.each([
    ['the dashboard', DASHBOARD, '20.0'],
    ['the API, with the tax in the fee', API, '23.6'],
    ['the API, with the tax apart', API, '20.0'],
  ])('has the columns of %s', async (_, header, fee) => {
    expect(await read(header, payment({ fee }), ',,1000.0,,,,976.4,,')).toMatchObject({
      lines: [EXPECTED],
      problems: [],
    });
  });

  it.each([
    ['2027-03-05T11:00:00', TIME],
    ['2027-03-05T05:30:00Z', TIME],
    ['5 Mar 2027, 11:00 AM', TIME],
    ['46451.458333333', TIME],
    ['05-03-2027', '2027-03-04T18:30:00.000Z'],
    ['31/03/2027 23:59:59', '2027-03-31T18:29:59.000Z'],
    ['3/31/27 12:05 am', '2027-03-30T18:35:00.000Z'],
  ])('takes %s for %s', async (at, iso) => {
    expect((await read(DASHBOARD, payment({ at }))).lines).toMatchObject([{ settledAt: Date.parse(iso) }]);
  });

  it.each(['1,000.00', '₹ 1,000', '1.000,00', '1000', '999.9999999999999', '1.00E+03'])(
    'takes %s for ₹1,000',
    async (amount) => {
      expect((await read(DASHBOARD, payment({ amount }))).lines).toMatchObject([EXPECTED]);
    },
  );

  it("takes what a workbook stores, however it is displayed, and its dates for India's time", async () => {
    const amounts = [1000, 20, 3.6, 0, 976.4].map((amount) => [amount, '"₹"#,##0']);
    const row = ['payment', 'pay_1', ...amounts, 'setl_1', [46_451.458_333_333, 'mmm-yy']];
    const file = workbook([{ 1: DASHBOARD.split(','), 2: row }]);
    expect(await readSettlementExport(file)).toMatchObject({ lines: [EXPECTED], problems: [] });
  });

  it('names a cell that is far too long', async () => {
    const row = `payment,pay_1,1000,20,3.6,0,976.4,setl_1,1${' '.repeat(90_000)}x`;
    const { problems } = await readSettlementExport(Buffer.from(`${DASHBOARD}\n${row}`));
    expect(problems).toEqual([{ line: 2, message: expect.stringMatching(/too long/) }]);
  });

  it("reads a short row's fee as the other rows show it, and a repeated row once", async () => {
    const short = payment({ id: 'pay_2', fee: '23.6', credit: '970.0' });
    expect((await read(API, payment({ fee: '23.6' }), short, short)).lines).toMatchObject([
      EXPECTED,
      { fee: 2000, net: 97_000 },
    ]);
  });

  it.each([
    [/"3\/5\/2027" is ambiguous/, DASHBOARD, payment({ at: '3/5/2027' })],
    [
      /"13\/03\/2027" has the day first, and "03\/14\/2027" the month/,
      DASHBOARD,
      payment({ at: '13/03/2027' }),
      payment({ id: 'pay_2', at: '03/14/2027' }),
    ],
    [/"30\/02\/2027" is not a date/, DASHBOARD, payment({ at: '30/02/2027' })],
    [/has no amount/, DASHBOARD, payment({ amount: 'n/a' })],
    [/decimals or thousands/, DASHBOARD, payment({ amount: '1.000' })],
    [/whether it includes the tax/, API, payment({ credit: '' })],
    [/rupees or paise/, API, 'payment,pay_1,100000,2360,360,0,97640,setl_1,1804224600'],
    [/also on line 2/, DASHBOARD, payment(), payment({ amount: '5.00' })],
    [
      /payments report has no settlements/,
      'id,amount,currency,status,fee,tax,created_at',
      'pay_1,1.0,INR,captured,0.02,0,05/03/2027',
    ],
  ])('is refused with %s', async (cause, ...rows) => {
    expect((await read(...rows)).problems[0].message).toMatch(cause);
  });
});
