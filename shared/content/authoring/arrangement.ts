import { DEFAULT_SECTION, sectionKey } from '../../assessment/tests/paper';
import { groupBy } from '../../group-by';

/** A paper's sections in their order, each with the ids of its questions. */
export const arrangementOf = (questions: { id: string; section?: string }[]) =>
  [...groupBy(questions, ({ section }) => sectionKey(section)).values()].map((own) => ({
    name: own[0]?.section || DEFAULT_SECTION,
    ids: own.map(({ id }) => id),
  }));
