import { upgradeAttempt } from '../assessment/grading';
import { lacksKind, upgradeCourse, type WorkingCourse } from '../content/catalog';
import { all, exists, missing, SKIP, transact, update } from '../platform/table';
import { isCourse, type Migration, type StoredItem } from './migration';

function tagAttempt({ pk, sk, ...stored }: StoredItem) {
  if (stored.kind) return [];
  // An attempt's kind never changes, so a concurrently saved answer is no conflict.
  return [update({ pk, sk }, { set: { kind: upgradeAttempt(stored).kind } }, { if: exists(), orElse: SKIP })];
}

function tagSources({ pk, sk, ...item }: StoredItem) {
  const stored = item as unknown as WorkingCourse;
  const [untagged] = stored.chapters.flatMap(({ items }, chapter) =>
    items.flatMap((each, place) => (lacksKind(each) ? `chapters[${chapter}].items[${place}].source` : [])),
  );
  if (!untagged) return [];
  // A course is saved whole, so one source without a kind proves that it has not been saved since.
  const isUnchanged = all(exists(untagged), missing(`${untagged}.kind`));
  const { chapters } = upgradeCourse(stored);
  return [update({ pk, sk }, { set: { chapters } }, { if: isUnchanged, orElse: SKIP })];
}

function writesFor(item: StoredItem) {
  if (item.type === 'attempt') return tagAttempt(item);
  return isCourse(item) ? tagSources(item) : [];
}

export const tagKinds: Migration = {
  format: 2,
  description:
    "Marks each attempt as a quiz's or a certification's, and each item's source as YouTube, a file or a quiz",
  // Format 2 also has encrypted authenticator secrets and questions with several keys, which need no step.
  locksOutOlderReleases: true,
  concurrency: 10,
  plan(item) {
    const writes = writesFor(item);
    return writes.length > 0 ? () => transact(writes) : undefined;
  },
};
