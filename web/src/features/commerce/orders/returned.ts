import type { OrderView } from '#shared/commerce/orders/api';
import { msg } from '#shared/text/messages';

const NAMES = {
  refund: msg('Refunded'),
  dispute: msg('Reversed by your bank'),
  withdrawal: msg('Withdrawn'),
};

export const returnedName = ({ kind, whole }: NonNullable<OrderView['returned']>) =>
  NAMES[kind] + (whole ? '' : ' in part');
