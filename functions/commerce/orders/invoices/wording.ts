import { toWords } from 'to-words/en-IN';
import { formatMoney } from '#shared/commerce/money';
import { stateOfGstin } from '#shared/commerce/orders/gstin';
import { describeCouponSize, splitDiscount, taxLines } from '#shared/commerce/orders/quote';
import { ABROAD, INDIA, type PlaceOfSupply, stateByName } from '#shared/commerce/orders/states';
import { OFFLINE_METHODS } from '#shared/finance/rules';
import { longIstDate } from '#shared/time';
import { describePlan } from '../model';
import { productOf } from '../products';
import { CREDIT_CAUSES, type Invoice } from './model';

const nonEmpty = (lines: (string | false | undefined)[]) =>
  lines.filter((line) => typeof line === 'string' && line !== '') as string[];

const withCode = (place?: PlaceOfSupply) => place && `${place.name} (${place.code})`;

/** Rupees and paise are spelt separately, to avoid fractions. */
export function amountInWords(amount: number) {
  const [rupees, paise] = [Math.floor(amount / 100), amount % 100];
  return `${toWords(rupees)} Rupee${rupees === 1 ? '' : 's'}${paise > 0 ? ` and ${toWords(paise)} Paise` : ''} Only`;
}

export const sellerLines = ({ seller: { name, address, gstin, email } }: Invoice) =>
  nonEmpty([
    name,
    address,
    gstin && `State: ${withCode(stateOfGstin(gstin))}`,
    gstin && `GSTIN: ${gstin}`,
    email,
  ]);

export function buyerLines({ buyer: { address, email, gstin, legalName } }: Invoice) {
  const inIndia = address.country === INDIA;
  return nonEmpty([
    legalName ?? address.name,
    legalName && `For ${address.name}`,
    address.address,
    `${address.city} ${address.pincode}`,
    inIndia ? `State: ${withCode(stateByName(address.state))}` : `${address.state}, ${address.countryName}`,
    gstin && `GSTIN: ${gstin}`,
    address.phone,
    email,
  ]);
}

export function particulars(invoice: Invoice) {
  const { number, datedAt, orderId, paymentId, seller, placeOfSupply, buyer, credits, replaces } = invoice;
  const country = placeOfSupply.code === ABROAD.code ? `: ${buyer.address.countryName}` : '';
  return Object.entries({
    Number: number,
    Date: longIstDate(datedAt),
    ...(credits && {
      'Against invoice': `${credits.number} of ${longIstDate(credits.datedAt)}`,
      Reason: CREDIT_CAUSES[credits.cause],
    }),
    Order: orderId,
    Payment: invoice.offline
      ? `${OFFLINE_METHODS[invoice.offline.method]} ${invoice.offline.reference}`
      : (paymentId ?? ''),
    ...(seller.gstin && {
      'Place of supply': `${withCode(placeOfSupply)}${country}`,
      'Reverse charge': 'No',
    }),
    ...(replaces && { 'Replaces invoice': replaces }),
  });
}

export const serviceLines = ({ plan, validity, seller }: Invoice) =>
  nonEmpty([
    describePlan(plan),
    productOf(plan).invoiceLine({ validity }),
    seller.gstin && `SAC ${seller.sac}`,
  ]);

function discountLines(invoice: Invoice) {
  const [parts, { coupon }] = [splitDiscount(invoice), invoice];
  return [
    { label: 'Already paid for its courses', amount: -parts.upgrade },
    { label: coupon ? `Discount ${describeCouponSize(coupon)} (${coupon.code})` : '', amount: -parts.coupon },
    { label: 'Discount at payment', amount: -parts.atPayment },
  ].filter(({ amount }) => amount < 0);
}

export const totalLines = (invoice: Invoice) => [
  ...discountLines(invoice),
  ...(invoice.seller.gstin ? [{ label: 'Taxable value', amount: invoice.quote.taxable }] : []),
  ...taxLines(invoice.quote),
];

export const invoiceRemarks = ({ mode, seller, placeOfSupply, customerFee, credits }: Invoice) =>
  nonEmpty([
    mode === 'test' && 'TEST: no money was paid, and this document is not valid for tax.',
    seller.gstin &&
      placeOfSupply.code === ABROAD.code &&
      'SUPPLY MEANT FOR EXPORT ON PAYMENT OF INTEGRATED TAX',
    !!customerFee &&
      !credits &&
      `Razorpay also charged a payment fee of ${formatMoney(customerFee)}, which is not part of this sale.`,
    !seller.gstin && 'The seller is not registered for GST, and has charged none.',
    `Issued electronically by ${seller.name}. It needs no signature.`,
  ]);
