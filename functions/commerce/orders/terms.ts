import { normalizeName } from '#shared/accounts/validation';
import { formatMoney, SMALLEST_PAYMENT } from '#shared/commerce/money';
import type { NewOrder } from '#shared/commerce/orders/api';
import { GSTIN_INCORRECT, gstinProblem, stateOfGstin, normalizeGstin } from '#shared/commerce/orders/gstin';
import { quoteOffer, type Supply } from '#shared/commerce/orders/quote';
import { ABROAD, INDIA, type PlaceOfSupply, stateByName } from '#shared/commerce/orders/states';
import type { Seller } from '#shared/config';
import { msg, phrase, type Translatable } from '#shared/text/messages';
import { type BillingAddress, findAddress, findProfile } from '../../accounts/account';
import type { Caller } from '../../platform/caller';
import { requirePrintable, requirePrintableAddress } from '../../platform/documents/printable';
import { ApiError, NotFound } from '../../platform/errors';
import { now, setting } from '../../platform/runtime';
import { type Cap, couponCapOf } from '../caps';
import { checkCoupon } from '../coupons';
import { planPhrase, type OrderTerms } from './model';
import { findOrderable, givesAsShown } from './on-sale';
import { productOf } from './products';

class AddressRequired extends ApiError {
  constructor() {
    super(409, 'address_required', msg('Add your billing address first.'));
  }
}

class GstinIncorrect extends ApiError {
  constructor() {
    super(400, 'gstin_incorrect', GSTIN_INCORRECT);
  }
}

class TotalTooSmall extends ApiError {
  constructor() {
    super(
      400,
      'total_too_small',
      phrase('A payment has to be at least {amount}.', { amount: formatMoney(SMALLEST_PAYMENT) }),
    );
  }
}

class PriceChanged extends ApiError {
  constructor(message: Translatable) {
    super(409, 'price_changed', message);
  }
}

interface Purchase {
  planId: string;
  couponCode?: string;
  gstin?: string;
  legalName?: string;
}

export async function validateGstRegistration({
  gstin = '',
  legalName = '',
}: Pick<Purchase, 'gstin' | 'legalName'>) {
  if (!normalizeGstin(gstin)) return {};
  if (gstinProblem(gstin)) throw new GstinIncorrect();
  await requirePrintable(normalizeName(legalName), msg('the legal name'));
  return { gstin: normalizeGstin(gstin), legalName: normalizeName(legalName) || undefined };
}

/** A GST-registered buyer's place of supply comes from their GSTIN, whatever their address. */
export function placeOfSupplyFor({ country, state }: BillingAddress, gstin?: string) {
  if (gstin) return stateOfGstin(gstin);
  return country === INDIA ? stateByName(state) : ABROAD;
}

export function supplyTypeFor(place: PlaceOfSupply, seller?: Seller): Supply {
  if (!seller?.gstin) return 'none';
  return stateOfGstin(seller.gstin)?.code === place.code ? 'withinState' : 'betweenStates';
}

export const sellerOf = () => (JSON.parse(setting('SELLER')) as Seller | null) ?? undefined;

/** The only place where a purchase is priced. `caps` are those in which it would take a place. */
export async function pricePurchase(
  user: Caller,
  purchase: Purchase,
): Promise<{ terms: OrderTerms; caps: Cap[] }> {
  const registered = await validateGstRegistration(purchase);
  const [plan, address, profile] = await Promise.all([
    findOrderable(purchase.planId, now()),
    findAddress(user.id),
    findProfile(user.id),
  ]);
  if (!plan) throw new NotFound('That plan');
  const { upgrade, credit, seatCap } = await productOf(plan).checkBuyer(user.id);
  const placeOfSupply = address && placeOfSupplyFor(address, registered.gstin);
  if (!address || !placeOfSupply) throw new AddressRequired();

  const coupon =
    purchase.couponCode === undefined ? undefined : await checkCoupon(purchase.couponCode, user.id, plan);
  const seller = sellerOf();
  const { quote, discounts } = quoteOffer({ ...plan, credit, coupon }, supplyTypeFor(placeOfSupply, seller));
  if (quote.total > 0 && quote.total < SMALLEST_PAYMENT) throw new TotalTooSmall();
  if (quote.total > 0) await requirePrintableAddress(address);

  const terms = {
    plan,
    upgrade,
    discounts: quote.discount > 0 ? discounts : undefined,
    coupon: coupon && {
      code: coupon.code,
      percent: coupon.percent,
      amount: coupon.amount,
      maxUses: coupon.maxUses,
      description: coupon.description,
      usesPerStudent: coupon.usesPerStudent,
    },
    buyer: { address, email: profile?.email, ...registered },
    seller,
    placeOfSupply,
    quote,
  };
  return { terms, caps: [...(seatCap ? [seatCap] : []), ...(coupon?.maxUses ? [couponCapOf(coupon)] : [])] };
}

export function requireExpectedPrice(
  { plan, quote }: OrderTerms,
  expected: NonNullable<NewOrder['expected']>,
) {
  if (!givesAsShown(plan, expected))
    throw new PriceChanged(
      phrase('The offer has changed, and is now {plan}. Please check your order.', {
        plan: planPhrase(plan),
      }),
    );
  if (expected.total !== quote.total)
    throw new PriceChanged(msg('The price has changed. Please check the new total.'));
}
