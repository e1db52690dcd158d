import { alertStaff } from '../dashboard/alert-staff';
import { watchPayments } from '../orders/watch';
import { lambda } from '../platform/runtime';

export const handler = lambda(async () => {
  await watchPayments();
  await alertStaff();
});
