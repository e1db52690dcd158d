import type { Place, Where } from '#shared/teaching/doubts/fields';
import { PRACTICE } from '#shared/teaching/doubts/rules';
import { msg, toPhrase } from '#shared/text/messages';
import { withItems } from '../../learning/items';

/** For a notification. Practice and a removed item are named by messages, and any other name is its author's. */
export const nameInNotice = ({ kind, name }: Where) => (!kind || kind === PRACTICE ? toPhrase(name) : name);

/** Returns a function that puts any of these places in words. */
export async function describePlaces(places: Place[]) {
  const found = await withItems(places.flatMap(({ itemId }) => (itemId ? { id: itemId } : [])));
  return ({ itemId, seconds, page }: Place): Where => {
    if (!itemId) return { kind: PRACTICE, name: msg('Practice') };
    const item = found.find(({ id }) => id === itemId)?.item;
    if (!item) return { name: msg('Something that has been removed') };
    const fragment = page ? `#page=${page}` : seconds === undefined ? '' : `#t=${seconds}`;
    return { kind: item.kind, name: item.name, courseName: item.courseName, path: item.path + fragment };
  };
}
