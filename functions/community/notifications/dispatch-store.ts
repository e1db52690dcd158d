/** A dispatch is one message's way to a crowd by push and mail: its whole text, its counts and whether it is cancelled. */
import { CONSISTENT, getItem, getItems, put, update } from '../../platform/table';

export interface DispatchCounts {
  pushed?: number;
  mailsQueued?: number;
  mailed?: number;
  mailsDropped?: number;
}

const textKey = (id: string) => ({ pk: `DISPATCH#${id}`, sk: 'TEXT' });
const countsKey = (id: string) => ({ pk: `DISPATCH#${id}`, sk: 'COUNTS' });

export const putDispatch = (id: string, text: string) => put({ ...textKey(id), type: 'dispatch', text });

export const findDispatchText = async (id: string) =>
  (await getItem<{ text: string }>(textKey(id), CONSISTENT))?.text;

export const findDispatches = (ids: string[]) =>
  getItems<DispatchCounts & { isCancelled?: true }>(ids.map(countsKey), CONSISTENT);

export const isCancelled = async (id?: string) => !!id && !!(await findDispatches([id]))[0]?.isCancelled;

export const cancelDispatch = (id: string) =>
  update(countsKey(id), { set: { type: 'dispatch', isCancelled: true } });

/** No write for a message to one student, which has no dispatch. */
export const addToDispatch = (id: string | undefined, counts: DispatchCounts) =>
  id ? [update(countsKey(id), { set: { type: 'dispatch' }, add: { ...counts } })] : [];
