import { retaxQuote } from '#shared/commerce/orders/quote';
import { INDIA, stateByName } from '#shared/commerce/orders/states';
import { financePaymentsApi } from '#shared/finance/payments-api';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { prepareCreditNote } from '../invoices/credit-note';
import { prepareNumberedDocument } from '../invoices/register';
import { loadInvoice } from '../invoices/store';
import { isCorrectable, type Order } from '../model';
import { loadOrder, saveOrder } from '../store';
import { placeOfSupplyFor, validateGstRegistration, supplyTypeFor } from '../terms';
import { NotPossible } from './errors';

async function correctBuyerDetails(
  { buyer }: Order,
  input: { gstin?: string; legalName?: string; state?: string },
) {
  const state = input.state ? stateByName(input.state)?.name : buyer.address.state;
  if (input.state && buyer.address.country !== INDIA)
    throw new InvalidInput('state: The buyer is not in India');
  if (!state) throw new InvalidInput('state: Not a state of India');
  const next: Order['buyer'] = {
    email: buyer.email,
    address: { ...buyer.address, state },
    ...(await validateGstRegistration(input)),
  };
  if (state === buyer.address.state && next.gstin === buyer.gstin && next.legalName === buyer.legalName)
    throw new NotPossible('The invoice already says that.');
  return next;
}

/** An invoice is never edited. What remains of it is credited, then reinvoiced today for the same total. */
export const correctInvoice = handle(financePaymentsApi.correctInvoice, async ({ user, input, now }) => {
  const order = await loadOrder(input.id);
  if (!isCorrectable(order) || !order.invoice?.number)
    throw new NotPossible('That order has no finished tax invoice that still stands.');
  const buyer = await correctBuyerDetails(order, input);
  const placeOfSupply = placeOfSupplyFor(buyer.address, buyer.gstin) ?? order.placeOfSupply;
  const supply = supplyTypeFor(placeOfSupply, order.seller);

  const wrong = await loadInvoice(order.invoice.number);
  const standing = order.uncredited ?? wrong.quote;
  const quote = retaxQuote(standing, supply);
  const note = await prepareCreditNote(order, wrong, standing, 'correction', now);
  const coupon = quote.discount > 0 ? wrong.coupon : undefined;
  const right = await prepareNumberedDocument({
    ...wrong,
    buyer,
    placeOfSupply,
    quote,
    coupon,
    datedAt: now,
    replaces: wrong.number,
  });
  await transact([
    ...note.writes,
    ...right.writes,
    right.counted(2),
    saveOrder(order, {
      buyer,
      placeOfSupply,
      quote: retaxQuote(order.quote, supply),
      uncredited: quote,
      creditNotes: note.creditNotes,
      invoice: { state: 'preparing', number: right.number },
    }),
    enqueue('drawInvoice', { orderId: order.id }),
    audit({ actor: user.id, action: 'invoice.correct', subject: wrong.number, reason: input.reason }),
  ]);
  return { creditNote: note.number, invoice: right.number };
});
