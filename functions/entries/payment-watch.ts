import { alertStaff } from '../admin/dashboard/alert-staff';
import { reportPaymentMetrics } from '../commerce/orders/alerts';
import { lambda } from '../platform/runtime';
import { alertOfWaitingDoubts } from '../teaching/doubts/staff/alert-teachers';

export const handler = lambda(async () => {
  await reportPaymentMetrics();
  await alertStaff();
  await alertOfWaitingDoubts();
});
