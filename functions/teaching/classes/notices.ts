import { TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { msg, phrase, type Translatable } from '#shared/text/messages';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import { enqueue } from '../../platform/tasks/store';

/** Such as `Monday, 4 January 2027 at 6:00 pm IST`. */
export const describeStart = (at: number) =>
  phrase('{at, date, weekday}, {at, date, day} at {at, time, clock} IST', { at });

/** A notice is sent once for each `occasion` of a batch. */
export const tellMembers = (
  batchId: string,
  occasion: string,
  notice: { title: Translatable; body: Translatable; path?: string },
  options: Partial<Pick<TaskPayloads['tellBatch'], 'expiresAt' | 'mail' | 'linkLabel'>>,
) =>
  enqueue('tellBatch', {
    id: `${batchId}-${occasion}`,
    batchId,
    notice: { path: TIMETABLE_PATH, ...notice },
    linkLabel: msg('Your timetable'),
    ...options,
  });
