import { createHash } from 'node:crypto';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { formatMoney } from '#shared/commerce/money';
import { quoteOffer } from '#shared/commerce/orders/quote';
import { INDIA, stateByName } from '#shared/commerce/orders/states';
import { endOfValidity } from '#shared/commerce/products/validity';
import { type NewOfflineSale, offlineSalesApi } from '#shared/finance/offline-sales-api';
import { pluralize } from '#shared/pluralize';
import { findCachedCatalog } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { requirePrintable, requirePrintableAddress } from '../../../platform/documents/printable';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { countTaken, seatCapOf } from '../../caps';
import { listOffers, type Offer } from '../../products';
import { findIdsByTerm } from '../lookups';
import type { Order, SeatsPlan } from '../model';
import { newOrder, orderIdOf } from '../new-order';
import { NotPossible } from '../staff/errors';
import { findOpenOrder, findOrder, findOrders, loadOrder } from '../store';
import { placeOfSupplyFor, sellerOf, supplyTypeFor, validateGstRegistration } from '../terms';
import { OFFLINE_BUYER, referenceTermOf, saleWrites, toSaleView } from './model';

type Sellable = Pick<Offer, 'id' | 'name' | 'courseIds'> & Partial<Offer>;

async function findSellable(): Promise<Sellable[]> {
  const [offers, { cards }] = await Promise.all([listOffers(now()), findCachedCatalog()]);
  const unpriced = cards.filter(({ id }) => !offers.some((offer) => offer.id === id));
  return [...offers, ...unpriced.map(({ id, name }) => ({ id, name, courseIds: [id] }))];
}

export const listSellable = handle(offlineSalesApi.listSellable, async () => ({
  products: await findSellable(),
}));

async function priceSale({
  productId,
  seats,
  amount,
  includesGst,
  validity,
  buyer,
  payment,
}: NewOfflineSale) {
  const product = (await findSellable()).find(({ id }) => id === productId);
  if (!product) throw new InvalidInput('productId: Not a published course or a product');
  const seller = sellerOf();
  if (!seller) throw new NotPossible('An invoice needs the seller to be named in the configuration.');
  if (payment.receivedAt > now())
    throw new InvalidInput('payment.receivedAt: Record a payment once it has arrived');
  if (endOfValidity(validity, now()) <= now()) throw new InvalidInput('validity: That day has passed');
  const state = stateByName(buyer.state)?.name;
  if (!state) throw new InvalidInput('buyer.state: Not a state of India');

  const { email, gstin: typedGstin, ...place } = buyer;
  const address = { ...place, state, country: INDIA, countryName: 'India', number: '', phone: '' };
  const { gstin } = await validateGstRegistration({ gstin: typedGstin });
  await requirePrintableAddress(address);
  await requirePrintable(payment.reference, 'the reference');
  await requirePrintable(product.name, `the name ${product.name}`);
  const placeOfSupply = placeOfSupplyFor(address, gstin);
  if (!placeOfSupply) throw new InvalidInput('buyer.gstin: Its first two digits are no state of India');
  const { name, courseIds, maxSeats } = product;
  const plan: SeatsPlan = {
    kind: 'seats',
    id: productId,
    name,
    price: amount,
    includesGst,
    courseIds,
    validity,
    maxSeats,
    seats,
  };
  const { quote } = quoteOffer(plan, supplyTypeFor(placeOfSupply, seller));
  return { plan, offline: payment, buyer: { address, email, gstin }, seller, placeOfSupply, quote };
}

export const previewSale = handle(offlineSalesApi.previewSale, ({ input }) => priceSale(input));

/** Cheque numbers and cash receipts repeat between buyers, so those are told apart by their amounts too. */
async function findSameSale({ offline, quote, mode }: Order) {
  const found = await findOrders(await findIdsByTerm(referenceTermOf(offline?.reference ?? '')));
  return found.find(
    (other) =>
      other.mode === mode &&
      !other.returned &&
      other.offline?.method === offline?.method &&
      (offline?.method === 'transfer' || other.quote.total === quote.total),
  );
}

export const recordSale = handle(offlineSalesApi.recordSale, async ({ user, input, now: paidAt }) => {
  const id = orderIdOf(createHash('sha256').update([OFFLINE_BUYER, input.requestId].join()).digest());
  const recorded = await findOrder(id);
  if (recorded) return toSaleView(recorded);

  const terms = await priceSale(input);
  const { plan, quote, offline } = terms;
  const until = endOfValidity(plan.validity, paidAt);
  const order: Order = {
    ...newOrder(OFFLINE_BUYER, terms),
    id,
    status: 'paid',
    method: offline.method,
    paidAt,
    validity: until < FOR_LIFE ? { from: paidAt, until } : undefined,
    invoice: { state: 'preparing' },
  };
  // Read first, as its lock is what stops two people from recording one payment at the same moment.
  const { replaceWith } = await findOpenOrder(OFFLINE_BUYER, terms);
  const [same, [taken = 0]] = await Promise.all([findSameSale(order), countTaken([seatCapOf(plan)])]);
  if (same) throw new NotPossible(`That payment is recorded already, as ${same.id}.`);
  const free = Math.max(0, (plan.maxSeats ?? Infinity) - taken);
  if (plan.seats > free)
    throw new NotPossible(
      `${plan.name} has only ${pluralize(free, 'seat')} left. An admin can raise its cap.`,
    );

  const reason = `${formatMoney(quote.total)} for ${pluralize(plan.seats, 'seat')} in ${plan.name}`;
  await transact([
    ...saleWrites(order, plan),
    replaceWith(id),
    enqueue('issueInvoice', { orderId: id }),
    audit({ actor: user.id, action: 'offlineSale.record', subject: id, reason }),
  ]);
  return toSaleView(await loadOrder(id));
});
