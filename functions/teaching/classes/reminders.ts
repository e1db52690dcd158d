import pMap from 'p-map';
import { endOfClass, JOIN_LEAD } from '#shared/teaching/classes/rules';
import { msg, phrase } from '#shared/text/messages';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { enqueue } from '../../platform/tasks/store';
import { tellMembers } from './notices';
import { findClass, listClasses } from './store';

/** Apart from scheduling, whose transaction has no room for a task for each class. */
export const planReminders = onTask('planClassReminders', async ({ payload: { batchId, seriesId } }) => {
  const coming = (await listClasses(batchId)).filter(
    (live) => live.seriesId === seriesId && !live.isCancelled && endOfClass(live) > now(),
  );
  await pMap(
    coming,
    ({ id: classId, startsAt }) =>
      transact([
        enqueue(
          'remindOfClass',
          { batchId, classId, startsAt },
          { at: startsAt - JOIN_LEAD, id: `class-${batchId}-${classId}-${startsAt}` },
        ),
      ]),
    { concurrency: 10 },
  );
});

export const remindOfClass = onTask('remindOfClass', async ({ payload: { batchId, classId, startsAt } }) => {
  const live = await findClass(batchId, classId);
  if (live?.startsAt !== startsAt || live.isCancelled || endOfClass(live) <= now()) return;
  const notice = {
    title: phrase(
      now() < startsAt
        ? '{title} starts at {at, time, clock} IST'
        : '{title} started at {at, time, clock} IST',
      { title: live.title, at: startsAt },
    ),
    body: msg('You can join the class now.'),
  };
  await transact([
    tellMembers(batchId, `reminder-${classId}-${startsAt}`, notice, {
      expiresAt: endOfClass(live),
      linkLabel: msg('Join the class'),
    }),
  ]);
});
