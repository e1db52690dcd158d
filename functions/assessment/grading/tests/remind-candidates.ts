import pMap from 'p-map';
import { msg, phrase } from '#shared/text/messages';
import { HOUR } from '#shared/time';
import { notifyOnChannels } from '../../../community/notifications';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { findLatestTest, listReminders, markReminded, ROSTER_SHARDS } from '../../tests';
import { TOLD_AT_ONCE } from './tell-candidates';

export const remindCandidates = onTask('remindCandidates', async ({ payload: { testId, opensAt } }) => {
  const test = await findLatestTest(testId);
  if (test?.schedule.opensAt !== opensAt) return;
  const notice = {
    kind: 'test',
    title: phrase(now() < opensAt ? '{name} opens soon' : '{name} is open', { name: test.name }),
    body: phrase('{name}, in {course}, is open from {at, time, clock} IST. It takes {minutes} minutes.', {
      name: test.name,
      course: test.course.name,
      at: opensAt,
      minutes: test.outline.minutes,
    }),
    path: test.path,
  } as const;
  for (const shard of ROSTER_SHARDS) {
    const unsent = (await listReminders(testId, shard)).filter(({ sentFor }) => sentFor !== opensAt);
    await pMap(
      unsent,
      (each) =>
        transact([
          markReminded(testId, each, opensAt),
          ...notifyOnChannels(each.userId, notice, msg('Go to the test'), Math.max(now(), opensAt) + HOUR),
        ]),
      { concurrency: TOLD_AT_ONCE },
    );
  }
});
