import { expect, it } from 'vitest';
import { makeQuote } from '#shared/commerce/orders/quote';
import { ABROAD, stateByCode } from '#shared/commerce/orders/states';
import { gstr1Sheets } from './gstr1';

const seller = { gstin: '09AAAAA0000A1Z0', sac: '999293' };
const datedAt = Date.parse('2027-03-31T23:59:59+05:30');

function invoice(serial, rupees, placeOfSupply, buyer = {}) {
  const quote = makeQuote(rupees * 100, 0, placeOfSupply.code === '09' ? 'withinState' : 'betweenStates');
  return {
    number: `INV/2627/000000${serial}`,
    datedAt,
    seller,
    placeOfSupply,
    quote,
    buyer: { address: { name: 'A' }, ...buyer },
  };
}

const noteOn = (serial, rupees, original) => ({
  ...invoice(serial, rupees, original.placeOfSupply, original.buyer),
  number: `CRN/2627/000000${serial}`,
  credits: { total: original.quote.total, datedAt: original.datedAt },
});

it('puts each invoice and credit note in its sheet', () => {
  const [up, goa] = [stateByCode('09'), stateByCode('30')];
  const [firm, large, foreign] = [
    invoice(1, 1000, goa, { gstin: '30X' }),
    invoice(2, 90_000, goa),
    invoice(3, 500, ABROAD),
  ];
  const notes = [firm, large, foreign, invoice(9, 300, goa)].map((original, index) =>
    noteOn(index + 1, 100, original),
  );
  const receipt = { ...invoice(8, 700, up), seller: {} };
  const sheets = gstr1Sheets([firm, large, foreign, invoice(5, 90_000, up), ...notes, receipt]);

  expect(
    Object.fromEntries(Object.entries(sheets).map(([name, text]) => [name, text.split('\r\n').slice(1, -1)])),
  ).toEqual({
    b2b: ['30X,A,INV/2627/0000001,31-Mar-27,1180.00,30-Goa,N,,Regular B2B,,18,1000.00,0.00'],
    b2cl: ['INV/2627/0000002,31-Mar-27,106200.00,30-Goa,,18,90000.00,0.00,'],
    b2cs: ['OE,09-Uttar Pradesh,18,,90000.00,0.00,', 'OE,30-Goa,18,,-100.00,0.00,'],
    cdnr: ['30X,A,CRN/2627/0000001,31-Mar-27,C,30-Goa,N,Regular B2B,118.00,,18,100.00,0.00'],
    cdnur: [
      'B2CL,CRN/2627/0000002,31-Mar-27,C,30-Goa,118.00,,18,100.00,0.00',
      'EXPWP,CRN/2627/0000003,31-Mar-27,C,,118.00,,18,100.00,0.00',
    ],
    exp: ['WPAY,INV/2627/0000003,31-Mar-27,590.00,,,,18,500.00,0.00'],
    'hsn(b2b)': ['999293,Online courses,NA,0,1062.00,900.00,162.00,0.00,0.00,0.00,18'],
    'hsn(b2c)': ['999293,Online courses,NA,0,212636.00,180200.00,16236.00,8100.00,8100.00,0.00,18'],
    docs: [
      'Credit Note,CRN/2627/0000001,CRN/2627/0000004,4,0',
      'Invoices for outward supply,INV/2627/0000001,INV/2627/0000003,3,0',
      'Invoices for outward supply,INV/2627/0000005,INV/2627/0000005,1,0',
    ],
  });
});

const rowsIn = (sheet) => sheet.split('\r\n').slice(1, -1);

it.each([
  ["D'Souza & Sons (P) Ltd.", "D'Souza & Sons (P) Ltd."],
  ['राम', ''],
  ['D’Souza', ''],
  ['Rao: Tutors', ''],
  ['=1+1', ''],
  ['A'.repeat(100), ''],
])('gives the receiver %s as "%s"', (legalName, expected) => {
  const firm = invoice(1, 1000, stateByCode('30'), { gstin: '30X', legalName });
  const { b2b, cdnr } = gstr1Sheets([firm, noteOn(1, 100, firm)]);
  expect([b2b, cdnr].map((sheet) => rowsIn(sheet)[0].split(',')[1])).toEqual([expected, expected]);
});

it.each([
  ['2027-03-31T23:59', '2027-10-31T23:59', 1],
  ['2027-03-31T23:59', '2027-11-01T00:00', 0],
  ['2027-04-01T00:00', '2028-10-31T23:59', 1],
  ['2027-04-01T00:00', '2028-11-01T00:00', 0],
])('for an invoice of %s, a credit note of %s makes %i rows', (invoiced, credited, rows) => {
  const [first, second] = [invoiced, credited].map((time) => Date.parse(`${time}+05:30`));
  const firm = { ...invoice(1, 1000, stateByCode('30'), { gstin: '30X' }), datedAt: first };
  const sheets = gstr1Sheets([{ ...noteOn(1, 100, firm), datedAt: second }]);
  expect(['cdnr', 'hsn(b2b)', 'docs'].map((name) => rowsIn(sheets[name]).length)).toEqual([rows, rows, 1]);
});
