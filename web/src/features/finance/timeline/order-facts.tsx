import type { SaleView } from '#shared/finance/payments-api';
import { Facts } from '@/ui/facts';
import { money } from '../format';

const STATUSES = {
  created: 'Not paid',
  pending: 'Pending',
  failed: 'Failed',
  paid: 'Paid',
  parked: 'Parked',
};
const RETURNS = { refund: 'Refunded', dispute: 'Charged back', withdrawal: 'Withdrawn' };

export function statusOf({ status, returned }: SaleView) {
  if (!returned) return STATUSES[status];
  return returned.whole ? RETURNS[returned.kind] : `${RETURNS[returned.kind]} in part`;
}

export function OrderFacts({ order }: { order: SaleView }) {
  const { id, plan, quote, buyer, gstin, placeOfSupply, returned } = order;
  return (
    <div className="breakable">
      <Facts
        label="Order"
        rows={[
          ['Order', id],
          ['Status', statusOf(order) + (returned ? `, ${money(returned.amount)}` : '')],
          ['Plan', `${plan.name}, ${money(quote.total)}`],
          ['Buyer', buyer.legalName ?? buyer.address.name],
          ['Email', buyer.email],
          ['Phone', buyer.address.phone],
          ['GSTIN', gstin],
          ['State', placeOfSupply.name],
        ]}
      />
    </div>
  );
}
