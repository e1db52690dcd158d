import type { ReversalView } from '#shared/finance/payments-api';
import { retryIfChanged } from '../../../platform/revisions';
import { CONSISTENT, getItem, missing, put, queryAll, RETRY, sortable } from '../../../platform/table';
import type { Capture } from '../fulfilment/store';
import type { KeyMode } from '../model';

/** What undoes a payment, or may: a refund, a dispute, or the withdrawal of a grant that was never paid. */
export interface Reversal extends ReversalView {
  mode: KeyMode;
  /** Optimistic lock: incremented by every write, 0 before the first. */
  version: number;
  /** The time of Razorpay's latest report. */
  reportedAt: number;
}

/** A refund that finance requested. Stored before calling Razorpay, so a lost response can be retried. */
export interface RefundRequest {
  id: string;
  paymentId: string;
  amount: number;
  /** Either `refundId` or `refusal` is set once Razorpay has answered. */
  refundId?: string;
  refusal?: string;
}

const [REVERSAL, REQUEST] = ['REVERSAL#', 'REFUND_REQUEST#'];

const partition = (paymentId: string) => `PAYMENT#${paymentId}`;
const key = (paymentId: string, id: string) => ({ pk: partition(paymentId), sk: REVERSAL + id });
const requestKey = (paymentId: string, id: string) => ({ pk: partition(paymentId), sk: REQUEST + id });
const openOf = (mode: KeyMode) => `REVERSALS#${mode}#open`;

/** A payment has at most one withdrawal, so a fixed id lets recovery find it after a restore. */
export const withdrawalId = (paymentId: string) => `withdrawal_${paymentId}`;

/** Takes back all that is left of a grant that was never paid for. */
export const withdrawalOf = ({ id, orderId, mode, amount, reversed = 0 }: Capture, at: number): Reversal => ({
  id: withdrawalId(id),
  kind: 'withdrawal',
  paymentId: id,
  orderId,
  mode,
  amount: amount - reversed,
  status: 'processed',
  createdAt: at,
  reportedAt: at,
  version: 0,
});

type State = Pick<Reversal, 'status' | 'bookedAt'>;

/** Razorpay's statuses for a refund or dispute after which we keep the money. */
export const isMoneyRetained = (status: string) => status === 'failed' || status === 'won';

export const isOpenReversal = ({ status, bookedAt }: State) =>
  !bookedAt && !isMoneyRetained(status) && status !== 'closed';

/** Booked as money returned, but Razorpay has since undone the refund or dispute. */
export const isOverturned = ({ status, bookedAt }: State) => !!bookedAt && isMoneyRetained(status);

export const findReversal = (paymentId: string, id: string) =>
  getItem<Reversal>(key(paymentId, id), CONSISTENT);

export const findReversalsOf = (paymentId: string) =>
  queryAll<Reversal>({ pk: partition(paymentId), prefix: REVERSAL, ...CONSISTENT });

/** Open and overturned reversals, most urgent first. */
export const findOpenReversals = (mode: KeyMode) => queryAll<Reversal>({ index: 'gsi2', pk: openOf(mode) });

export function saveReversal(read: Reversal, changes: Partial<Reversal> = {}) {
  const reversal = { ...read, ...changes, version: read.version + 1 };
  const open = isOpenReversal(reversal) || isOverturned(reversal);
  return put(
    {
      ...reversal,
      ...key(reversal.paymentId, reversal.id),
      type: 'reversal',
      gsi2pk: open ? openOf(reversal.mode) : undefined,
      gsi2sk: open ? `${reversal.kind}#${sortable(reversal.respondBy ?? reversal.createdAt)}` : undefined,
    },
    retryIfChanged('version', read.version),
  );
}

export const findRefundRequest = (paymentId: string, id: string) =>
  getItem<RefundRequest>(requestKey(paymentId, id), CONSISTENT);

export const findRefundRequests = (paymentId: string) =>
  queryAll<RefundRequest>({ pk: partition(paymentId), prefix: REQUEST, ...CONSISTENT });

const requestItem = (request: RefundRequest) => ({
  ...request,
  ...requestKey(request.paymentId, request.id),
  type: 'refundRequest',
});

export const addRefundRequest = (request: RefundRequest) =>
  put(requestItem(request), { if: missing(), orElse: RETRY });

export const saveRefundResponse = (
  request: RefundRequest,
  answer: Pick<RefundRequest, 'refundId' | 'refusal'>,
) => put(requestItem({ ...request, ...answer }));
