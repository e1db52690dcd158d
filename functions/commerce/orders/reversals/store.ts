import type { ReversalView } from '#shared/finance/payments-api';
import { asRead } from '../../../platform/revisions';
import { CONSISTENT, getItem, missing, put, queryAll, RETRY, sortable } from '../../../platform/table';
import type { Capture } from '../fulfilment/store';
import type { KeyMode } from '../model';

/** Something that undoes a payment, or may: a refund, a dispute, or the withdrawal of a grant that was never paid. */
export interface Reversal extends ReversalView {
  mode: KeyMode;
  /** Raised by every write, and 0 before the first. */
  version: number;
  /** When Razorpay last spoke of it. */
  reportedAt: number;
}

/** What finance asked for. It is stored before Razorpay is called, so that a lost answer loses nothing. */
export interface RefundRequest {
  id: string;
  paymentId: string;
  amount: number;
  /** One of these, once Razorpay has answered. */
  refundId?: string;
  refusal?: string;
}

const [REVERSAL, REQUEST] = ['REVERSAL#', 'REFUND_REQUEST#'];

const partition = (paymentId: string) => `PAYMENT#${paymentId}`;
const key = (paymentId: string, id: string) => ({ pk: partition(paymentId), sk: REVERSAL + id });
const requestKey = (paymentId: string, id: string) => ({ pk: partition(paymentId), sk: REQUEST + id });
const openOf = (mode: KeyMode) => `REVERSALS#${mode}#open`;

/** A payment has one withdrawal at most, so a restore finds it again by this. */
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

/** Razorpay's words for a refund or a dispute after which the money is ours. */
export const leavesMoney = (status: string) => status === 'failed' || status === 'won';

export const isOpen = ({ status, bookedAt }: State) =>
  !bookedAt && !leavesMoney(status) && status !== 'closed';

/** It is in our books as money gone back, and Razorpay has since undone it. */
export const isOverturned = ({ status, bookedAt }: State) => !!bookedAt && leavesMoney(status);

export const findReversal = (paymentId: string, id: string) =>
  getItem<Reversal>(key(paymentId, id), CONSISTENT);

export const findReversalsOf = (paymentId: string) =>
  queryAll<Reversal>({ pk: partition(paymentId), prefix: REVERSAL, ...CONSISTENT });

/** The open and the overturned ones, the most urgent first. */
export const findOpenReversals = (mode: KeyMode) => queryAll<Reversal>({ index: 'gsi2', pk: openOf(mode) });

export function saveReversal(read: Reversal, changes: Partial<Reversal> = {}) {
  const reversal = { ...read, ...changes, version: read.version + 1 };
  const open = isOpen(reversal) || isOverturned(reversal);
  return put(
    {
      ...reversal,
      ...key(reversal.paymentId, reversal.id),
      type: 'reversal',
      gsi2pk: open ? openOf(reversal.mode) : undefined,
      gsi2sk: open ? `${reversal.kind}#${sortable(reversal.respondBy ?? reversal.createdAt)}` : undefined,
    },
    asRead('version', read.version),
  );
}

export const findRequest = (paymentId: string, id: string) =>
  getItem<RefundRequest>(requestKey(paymentId, id), CONSISTENT);

export const findRequestsOf = (paymentId: string) =>
  queryAll<RefundRequest>({ pk: partition(paymentId), prefix: REQUEST, ...CONSISTENT });

const requestItem = (request: RefundRequest) => ({
  ...request,
  ...requestKey(request.paymentId, request.id),
  type: 'refundRequest',
});

export const addRequest = (request: RefundRequest) =>
  put(requestItem(request), { if: missing(), orElse: RETRY });

export const answerRequest = (request: RefundRequest, answer: Pick<RefundRequest, 'refundId' | 'refusal'>) =>
  put(requestItem({ ...request, ...answer }));
