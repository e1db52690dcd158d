import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { financialYear, seriesOf } from '#functions/commerce/orders/invoices/model';
import { amountInWords } from '#functions/commerce/orders/invoices/wording';
import { DAY, MINUTE } from '#shared/time';
import { newCloud, sharedCloud } from '#test/cloud';
import { ADDRESS, buy, deliver, newBuyer, newCoupon, order, pay } from '#test/payments';

async function textOf(student, { id }) {
  const { body } = await student.get(`/api/orders/${id}/invoice`);
  const pdf = await getDocument({ data: new Uint8Array(Buffer.from(body.pdf, 'base64')) }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  return items.map(({ str }) => str).join('');
}

async function ownCloud(options) {
  const cloud = await newCloud(options);
  onTestFinished(cloud.stop);
  return cloud;
}

describe('an invoice', () => {
  it('has every field of Rule 46, is mailed, and does not change with the address', async () => {
    const cloud = await sharedCloud();
    const student = await newBuyer(cloud, { name: 'कमल' });
    const purchase = {
      couponCode: await newCoupon(cloud),
      gstin: '29AAGCB7383J1Z4',
      legalName: 'Rao & <Sons>',
    };
    const paid = await buy(cloud, student, 'thorium', purchase);
    await student.put('/api/me/address', { ...ADDRESS, name: 'Somebody Else' });
    const text = await textOf(student, paid);

    const fields = [
      'Tax Invoice',
      paid.invoice.number,
      'Date',
      '1 Example Marg',
      'GSTIN: 09AAAAA',
      'Rao & <Sons>',
      'कमल',
      '12 Test Road',
      'GSTIN: 29AAGCB7383J1Z4',
      'Karnataka (29)',
      'Reverse charge',
      'SAC 999293',
      'Thorium Fuel, 1 month',
      '499.00',
      '74.85',
      '424.15',
      'IGST 18%',
      '76.35',
      '500.50',
      'Five Hundred Rupees and Fifty Paise Only',
      'signature',
    ];
    expect(fields.filter((field) => !text.includes(field))).toEqual([]);
    expect((await cloud.inbox.newestFirst()).filter(({ to }) => to === student.email)).toMatchObject([
      {
        body: expect.stringContaining('₹500.50'),
        attachments: [`${paid.invoice.number.replaceAll('/', '-')}.pdf`],
      },
    ]);
  });

  it('for a buyer abroad names the country and the export', async () => {
    const cloud = await sharedCloud();
    const student = await newBuyer(cloud, { country: 'NP', state: 'Bagmati' });
    expect(await textOf(student, await buy(cloud, student, 'coins100'))).toMatch(
      /\(96\): Nepal.*MEANT FOR EXPORT/,
    );
  });

  it('is a receipt without GST from a seller who has no GSTIN, and needs no mail', async () => {
    const cloud = await ownCloud({
      config: { mail: undefined, seller: { name: 'Small', address: 'Here', sac: '999293' } },
    });
    const student = await newBuyer(cloud);
    const paid = await buy(cloud, student, 'thorium');
    expect(paid.quote.total).toBe(49_900);
    expect(await textOf(student, paid)).toMatch(/Receipt.*not registered for GST/);
    expect(await cloud.inbox.newestFirst()).toEqual([]);
    expect((await student.get('/api/notifications')).body.notifications).toMatchObject([
      { title: 'We received ₹499' },
    ]);
  });

  it('belongs to the financial year of its capture in India, however late the news comes', async () => {
    const cloud = await ownCloud();
    const year = new Date().getUTCFullYear() + 1;
    const midnight = Date.parse(`${year}-04-01T00:00+05:30`);
    cloud.clock.advance(midnight - MINUTE - cloud.clock.now());
    const student = await newBuyer(cloud);
    const early = await order(student, 'coins100');
    const { webhooks } = await pay(cloud, early, { deliver: false });
    cloud.clock.advance(2 * MINUTE);
    await deliver(cloud, webhooks[1]);
    const late = await buy(cloud, student, 'coins500');

    expect(await textOf(student, { id: early.orderId })).toMatch(
      new RegExp(`TST/${financialYear(midnight - DAY)}/0000001.*31 March`),
    );
    expect(late.invoice.number).toBe(`TST/${year % 100}${(year + 1) % 100}/0000001`);
  });

  it.each([
    ['live', 'a', 'INV/2627'],
    ['live', undefined, 'RCT/2627'],
    ['test', 'a', 'TST/2627'],
  ])('in %s mode with the GSTIN %s is in the series %s', (mode, gstin, series) => {
    expect(seriesOf({ mode, seller: { gstin }, datedAt: Date.parse('2027-03-31T23:59+05:30') })).toBe(series);
  });

  it('spells its amount in lakh and crore', () => {
    expect(amountInWords(12_34_56_789_00)).toBe(
      'Twelve Crore Thirty Four Lakh Fifty Six Thousand Seven Hundred Eighty Nine Rupees Only',
    );
  });
});

it('an academy without Razorpay says so', async () => {
  const cloud = await ownCloud({ razorpay: 'off' });
  const { body } = await (await newBuyer(cloud)).post('/api/orders', { planId: 'thorium' });
  expect(body.error.code).toBe('payments_off');
  expect((await cloud.visitor.get('/config.json')).body.payments).toBeUndefined();
});
