import type { LibraryFilter } from '#shared/assessment/library/fields';
import { staffApi } from '@/lib/staff-api';

/** What an action applies to: the ticked questions or, with none ticked, all that pass the filter. */
export interface Selection {
  filter: LibraryFilter;
  ticked: string[];
  count: number;
}

export const idsOf = async ({ filter, ticked }: Selection) =>
  ticked.length > 0 ? ticked : (await staffApi.library.selectQuestions(filter)).ids;
