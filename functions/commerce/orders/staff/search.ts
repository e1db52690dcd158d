import { isPhone, toE164 } from '#shared/accounts/phone';
import { financePaymentsApi } from '#shared/finance/payments-api';
import { handle } from '../../../platform/http/handle';
import { findCapture } from '../fulfilment/store';
import { findInvoice } from '../invoices/store';
import { findIdsByTerm } from '../lookups';
import { withGstin } from '../model';
import { findByGatewayId, findOrder } from '../store';
import { findDeliveriesOf, findDeliveriesOfEvent } from '../webhooks/store';

const withoutUndefined = <Item>(items: (Item | undefined)[]) => items.filter((item) => item !== undefined);

/** The ids of orders, and of payments without an order, that a text may mean. One read by key per guess. */
async function findCandidateIds(text: string, gatewayOrderId = text) {
  const phone = toE164(text);
  const [byTerm, byPhone, byGatewayId, document] = await Promise.all([
    findIdsByTerm(text),
    isPhone(phone) ? findIdsByTerm(phone) : [],
    findByGatewayId(gatewayOrderId),
    findInvoice(text.toUpperCase().replaceAll('-', '/')),
  ]);
  return [
    ...new Set(
      withoutUndefined([text.toUpperCase(), text, ...byTerm, ...byPhone, byGatewayId?.id, document?.orderId]),
    ),
  ];
}

export const search = handle(financePaymentsApi.search, async ({ input: { q } }) => {
  const ofEvent = await findDeliveriesOfEvent(q);
  const subjects = await findCandidateIds(q, ofEvent[0]?.gatewayOrderId);
  const orders = withoutUndefined(await Promise.all(subjects.map(findOrder)));
  const strays = withoutUndefined(await Promise.all(subjects.map(findCapture))).filter(
    ({ orderId }) => !orderId,
  );
  const keys = new Set(
    withoutUndefined([
      q,
      ...orders.map((order) => order.gatewayOrderId),
      ...strays.map((stray) => stray.gatewayOrderId ?? stray.id),
    ]),
  );
  const deliveries =
    ofEvent.length > 0 ? ofEvent : (await Promise.all([...keys].map(findDeliveriesOf))).flat();
  return {
    orders: orders.map(withGstin),
    strays,
    deliveries: deliveries.toSorted((a, b) => b.receivedAt - a.receivedAt),
  };
});
