import { chunk } from '#shared/chunk';
import { shortHash } from '../../platform/short-hash';
import { shuffled } from './shuffle';

/** Equal for the questions on one passage, and undefined for a question that has none. */
export const passageKeyOf = ({ passage }: { passage?: string }) => (passage ? shortHash(passage) : undefined);

function toGroups<Entry>(entries: readonly Entry[], groupOf: (entry: Entry) => string | undefined) {
  const groups = new Map<unknown, Entry[]>();
  for (const [at, entry] of entries.entries()) {
    const key = groupOf(entry) ?? at;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(entry);
  }
  return [...groups.values()];
}

/** A group is cut short only when no whole group fits in the places that are left. */
function takeGroups<Entry>(groups: Entry[][], count: number) {
  const [taken, passedOver]: [Entry[], Entry[]] = [[], []];
  for (const group of shuffled(groups.flatMap((each) => chunk(each, count)))) {
    if (taken.length + group.length <= count) taken.push(...group);
    else passedOver.push(...group);
  }
  return [...taken, ...passedOver].slice(0, count);
}

/**
 * Up to `count` of the entries at random, those with a lower priority number first. The entries of one group are
 * drawn together, and come out side by side in their given order.
 */
export function drawInGroups<Entry>(
  entries: readonly Entry[],
  count: number,
  groupOf: (entry: Entry) => string | undefined,
  priorityOf: (entry: Entry) => number = () => 0,
) {
  const priorities = entries.map(priorityOf);
  const drawn = new Set<Entry>();
  for (const priority of [...new Set(priorities)].toSorted((a, b) => a - b)) {
    if (drawn.size >= count) break;
    const tier = entries.filter((_, at) => priorities[at] === priority);
    for (const entry of takeGroups(toGroups(tier, groupOf), count - drawn.size)) drawn.add(entry);
  }
  const inOrder = entries.filter((entry) => drawn.has(entry));
  return shuffled(toGroups(inOrder, groupOf)).flat();
}
