import { alertStaff } from '../admin/dashboard/alert-staff';
import { watchPayments } from '../commerce/orders/watch';
import { lambda } from '../platform/runtime';

export const handler = lambda(async () => {
  await watchPayments();
  await alertStaff();
});
