import { getItems, put, queryAll } from '../../platform/table';

/** The bank transfer that settled a payment, refund or dispute, for the payment's timeline. */
export interface SettlementNote {
  paymentId: string;
  /** The payment's own id, or that of its refund or dispute. */
  entityId: string;
  settlementId: string;
  utr?: string;
  settledAt: number;
  net: number;
}

const PREFIX = 'SETTLED#';

const key = ({ paymentId, entityId }: SettlementNote) => ({
  pk: `PAYMENT#${paymentId}`,
  sk: PREFIX + entityId,
});

export const findSettlementsOf = (paymentId: string) =>
  queryAll<SettlementNote>({ pk: `PAYMENT#${paymentId}`, prefix: PREFIX });

/** Writes only for new or changed notes, since a period is reconciled many times. */
export async function prepareSettlementNotes(notes: SettlementNote[]) {
  const known = await getItems<SettlementNote>(notes.map(key));
  return notes
    .filter(
      ({ settlementId, net }, index) =>
        known[index]?.settlementId !== settlementId || known[index].net !== net,
    )
    .map((note) => put({ ...key(note), type: 'settlementNote', ...note }));
}
