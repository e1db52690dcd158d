import type { OrderView } from '#shared/commerce/orders/api';
import { msg, t } from '#shared/text/messages';

const NAMES = {
  refund: msg('Refunded'),
  dispute: msg('Reversed by your bank'),
  withdrawal: msg('Withdrawn'),
};

export const returnedName = ({ kind, whole }: NonNullable<OrderView['returned']>) =>
  whole ? t(NAMES[kind]) : t('{outcome} in part', { outcome: t(NAMES[kind]) });
