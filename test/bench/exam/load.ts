import { printTable } from '../report';
import { totalsOf } from '../table/meter';

const KEY_LIMITS = { reads: 3000, writes: 1000 };

/** Units a second for each key, busiest first, were there `scale` times these calls in so many `seconds`. */
function projectKeys({ calls, scale, seconds }, studentIds) {
  const totals = new Map();
  for (const { key, reads, writes } of calls.flatMap(({ charges }) => charges)) {
    const total = totals.get(key) ?? { key, reads: 0, writes: 0 };
    totals.set(key, { key, reads: total.reads + reads, writes: total.writes + writes });
  }
  // More students bring more keys of their own, and more pages of results, and make none of those busier.
  const isOwn = (key) => /^TASK#|#RESULTS#/.test(key) || studentIds.has(key.split('#').at(-1));
  return [...totals.values()]
    .map(({ key, reads, writes }) => {
      const rate = isOwn(key) ? 1 / Math.min(seconds, 60) : scale / seconds;
      const share = Math.max((reads * rate) / KEY_LIMITS.reads, (writes * rate) / KEY_LIMITS.writes);
      return { key, reads: reads * rate, writes: writes * rate, share };
    })
    .toSorted((a, b) => b.share - a.share);
}

/** The shards and copies of a key stand as one. */
const kindOf = ({ key }) => key.replace(/#[^#]*[\da-z][^#]*/g, '');

const percent = (share) => `${Math.round(100 * share)}%`;

/** Prints each phase's totals and busiest keys. Returns the busiest key of all, and the phase that writes most. */
export function reportLoad(loads, students) {
  const ids = new Set(students.map(({ id }) => id));
  const phases = loads.map((load) => {
    const [keys, { reads, writes }] = [projectKeys(load, ids), totalsOf(load.calls)];
    const kinds = [...new Set(keys.map(kindOf))].map((kind) => keys.find((each) => kindOf(each) === kind));
    const inAll = (units) => Math.round((units * load.scale) / load.seconds);
    return { name: load.name, keys: kinds.slice(0, 3), reads: inAll(reads), writes: inAll(writes) };
  });
  printTable(
    phases.flatMap(({ name, keys, reads, writes }) => [
      { key: `${name}, table and indexes in all`, reads, writes },
      ...keys.map((each) => ({
        key: `  ${kindOf(each)}`,
        reads: Math.round(each.reads),
        writes: Math.round(each.writes),
        "of a key's limit": percent(each.share),
      })),
    ]),
  );
  const [{ name, keys }] = phases.toSorted((a, b) => b.keys[0].share - a.keys[0].share);
  return {
    busiest: { share: keys[0].share, figure: `${kindOf(keys[0])} at ${percent(keys[0].share)}, ${name}` },
    heaviest: phases.toSorted((a, b) => b.writes - a.writes)[0],
  };
}
