import { hashKey } from '@tanstack/react-query';
import type { HomeSection } from '#shared/discovery/site/home';

type Fields = Record<string, unknown>;

const contentOf = (value: unknown) => hashKey([value]);

const isEqual = (a: unknown, b: unknown) => contentOf(a) === contentOf(b);

/** Keeps both sides' additions and removals. The order is theirs, unless I changed it. */
function mergeLists<Item>(base: Item[], mine: Item[], theirs: Item[], keyOf: (item: Item) => string) {
  const isIn = (list: Item[]) => {
    const keys = new Set(list.map(keyOf));
    return (item: Item) => keys.has(keyOf(item));
  };
  const wasThere = isIn(base);
  const keptOrder = isEqual(mine.filter(wasThere).map(keyOf), base.filter(isIn(mine)).map(keyOf));
  const [lead, other] = keptOrder ? [theirs, mine] : [mine, theirs];
  const isInLead = isIn(lead);
  const isInOther = isIn(other);
  const merged = lead.filter((item) => !wasThere(item) || isInOther(item));
  for (const [place, item] of other.entries())
    if (!wasThere(item) && !isInLead(item)) merged.splice(place, 0, item);
  return merged;
}

function mergeField(base: unknown, mine: unknown, theirs: unknown) {
  if (isEqual(base, mine)) return theirs;
  const bothChangedList = Array.isArray(base) && !isEqual(base, theirs);
  return bothChangedList ? mergeLists(base, mine as unknown[], theirs as unknown[], contentOf) : mine;
}

function mergeSection(base: Fields, mine: Fields, theirs: Fields) {
  const names = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(names.map((name) => [name, mergeField(base[name], mine[name], theirs[name])]));
}

/** Applies my edits of `base` to what someone else has saved since, so that saving mine does not undo theirs. */
export function mergeSections(base: HomeSection[], mine: HomeSection[], theirs: HomeSection[]) {
  if (base === theirs) return mine;
  const versionsOf = ({ id }: HomeSection) =>
    [base, mine, theirs].map((sections) => sections.find((each) => each.id === id));
  // A section that I edited and they removed counts as one that I added.
  const common = base.filter((section) => {
    const [, edited, saved] = versionsOf(section);
    return saved || !edited || isEqual(section, edited);
  });
  return mergeLists(common, mine, theirs, ({ id }) => id).map((section) => {
    const [before, edited, saved] = versionsOf(section);
    return before && edited && saved
      ? (mergeSection(before, edited, saved) as HomeSection)
      : (edited ?? section);
  });
}
