import { financePaymentsApi } from '#shared/finance/payments-api';
import { handle } from '../../../platform/http/handle';
import { findPaymentAlerts } from '../alerts';

/** An offer set up in Razorpay parks every payment, and the response must stay within Lambda's 6 MB. */
const MAX_PARKED_SHOWN = 1000;

export const getAlerts = handle(financePaymentsApi.getAlerts, async () => {
  const { parked, ...alerts } = await findPaymentAlerts();
  return { ...alerts, parked: parked.slice(0, MAX_PARKED_SHOWN), parkedCount: parked.length };
});
