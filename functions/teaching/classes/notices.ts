import { TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { msg } from '#shared/text/messages';
import { IST_OFFSET, istTime, longIstDate } from '#shared/time';
import type { TaskPayloads } from '../../platform/tasks/kinds';
import { enqueue } from '../../platform/tasks/store';

const weekdayName = (time: number) =>
  new Date(time + IST_OFFSET).toLocaleDateString('en-IN', { weekday: 'long', timeZone: 'UTC' });

/** Such as `Monday, 4 January 2027 at 6:00 pm IST`. */
export const describeStart = (time: number) =>
  `${weekdayName(time)}, ${longIstDate(time)} at ${istTime(time)} IST`;

/** A notice is sent once for each `occasion` of a batch. */
export const tellMembers = (
  batchId: string,
  occasion: string,
  notice: { title: string; body: string; path?: string },
  options: Partial<Pick<TaskPayloads['tellBatch'], 'expiresAt' | 'mail' | 'linkLabel'>>,
) =>
  enqueue('tellBatch', {
    id: `${batchId}-${occasion}`,
    batchId,
    notice: { path: TIMETABLE_PATH, ...notice },
    linkLabel: msg('Your timetable'),
    ...options,
  });
