import { createHash } from 'node:crypto';
import { put, queryPage, remove, sortable } from '../../platform/table';
import type { Order } from './model';

const MAX_RESULTS = 20;

/** An order, or a payment without an order. */
type Subject = Pick<Order, 'id' | 'createdAt'>;

type Term = string | null | undefined;

/** Hashed, so that the table's keys hold no e-mail address or phone number. */
const partition = (term: string) =>
  `LOOKUP#${createHash('sha256').update(term.toLowerCase()).digest('base64url')}`;

const keysOf = ({ id, createdAt }: Subject, terms: Term[]) =>
  [...new Set(terms.flatMap((term) => (term ? partition(term) : [])))].map((pk) => ({
    pk,
    sk: `${sortable(createdAt)}#${id}`,
  }));

/** Indexes the order or payment under each term, for finance's search. */
export const putLookups = (subject: Subject, terms: Term[]) =>
  keysOf(subject, terms).map((key) => put({ ...key, type: 'lookup', subject: subject.id }));

export const removeLookups = (subject: Subject, terms: Term[]) =>
  keysOf(subject, terms).map((key) => remove(key));

export const contactsOf = ({ buyer }: Order) => [buyer.email, buyer.address.phone];

/** The ids of the latest orders and payments indexed under the term. */
export async function findIdsByTerm(term: string) {
  const { items } = await queryPage<{ subject: string }>({
    pk: partition(term),
    descending: true,
    limit: MAX_RESULTS,
    consistent: true,
  });
  return items.map(({ subject }) => subject);
}
