import { alertStaff } from '../admin/dashboard/alert-staff';
import { reportPaymentMetrics } from '../commerce/orders/alerts';
import { lambda } from '../platform/runtime';

export const handler = lambda(async () => {
  await reportPaymentMetrics();
  await alertStaff();
});
