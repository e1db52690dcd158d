import type { OrderView } from '#shared/commerce/orders/api';

const NAMES = { refund: 'Refunded', dispute: 'Reversed by your bank', withdrawal: 'Withdrawn' };

export const returnedName = ({ kind, whole }: NonNullable<OrderView['returned']>) =>
  NAMES[kind] + (whole ? '' : ' in part');
