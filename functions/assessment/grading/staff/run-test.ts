import { toMarks } from '#shared/assessment/grading/marking';
import { MAX_EXTENSION_DAYS, MAX_NOTICES } from '#shared/assessment/tests/limits';
import { scheduleOf } from '#shared/assessment/tests/schedule';
import { testsStaffApi } from '#shared/assessment/tests/staff-api';
import { parseId } from '#shared/content/catalog/ids';
import { DAY } from '#shared/time';
import { type Course, findWorkspace } from '../../../content/catalog';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import {
  describeTest,
  findLatestTest,
  listRoster,
  loadRanking,
  requireTest,
  type RosterRow,
  saveTestState,
} from '../../tests';
import { advanceWrites } from '../tests/advance';
import { comparisonOf } from '../tests/analysis';
import { listedTestOf } from '../tests/get-test';
import { createTestAttempt } from '../tests/start';
import { withAddedTime } from '../tests/timing';
import { attemptView } from '../views';

const refusal = (message: string) => new ApiError(409, 'refused', message);

export const previewTest = handle(testsStaffApi.previewTest, async ({ user, input: { id } }) => {
  const { published, draft = published } = await findWorkspace(parseId(id).courseId);
  const test = requireTest(describeTest(draft as Course | undefined, id, { revision: 0 }));
  if (!(test.outline.maxMarks > 0)) throw refusal('Add some questions first.');
  return attemptView(
    await createTestAttempt(test, { userId: user.id, mode: 'preview', contactKeys: [] }, () => []),
  );
});

export const getProgress = handle(testsStaffApi.getProgress, async ({ input: { id }, now }) => {
  const test = requireTest(await findLatestTest(id));
  const { notices = [], running, ranking: latest } = test.state;
  const [roster, ranking] = await Promise.all([listRoster(id), latest && loadRanking(latest.id)]);
  const isWriting = (row: RosterRow) => !row.hasSubmitted && now < withAddedTime(row, test.state).deadline;
  return {
    ...listedTestOf(test),
    now,
    notices,
    started: roster.length,
    submitted: roster.filter(({ hasSubmitted }) => hasSubmitted).length,
    writing: test.phase === 'released' ? 0 : roster.filter(isWriting).length,
    isRanking: !!running,
    ranking: ranking && {
      ...ranking,
      ...comparisonOf(ranking),
      at: ranking.startedAt,
      topMarks: toMarks(ranking.toppers[0]?.parts ?? 0),
    },
  };
});

export const extendWindow = handle(
  testsStaffApi.extendWindow,
  async ({ user, input: { id, closesAt }, now }) => {
    const test = requireTest(await findLatestTest(id));
    const current = test.schedule.closesAt;
    if (current === closesAt) return {};
    if (current === undefined) throw refusal('This test has no closing time.');
    if (test.phase === 'released') throw refusal('Its results and keys are out, so it cannot open again.');
    if (closesAt < Math.max(current, now))
      throw refusal('Choose a time that is in the future, and later than the present closing.');
    if (closesAt > Math.max(current, now) + MAX_EXTENSION_DAYS * DAY)
      throw refusal(
        `Extend it by at most ${MAX_EXTENSION_DAYS} days at a time, since that cannot be undone.`,
      );
    const extended = { ...test, schedule: scheduleOf(test.settings, closesAt) };
    await transact([
      ...(await advanceWrites(extended, { extendedTo: closesAt })),
      audit({ actor: user.id, action: 'test.extend', subject: id, subjectName: test.name }),
    ]);
    return {};
  },
);

export const postNotice = handle(
  testsStaffApi.postNotice,
  async ({ user, input: { id, noticeId, text }, now }) => {
    const { state, name } = requireTest(await findLatestTest(id));
    const { notices = [] } = state;
    if (notices.some((notice) => notice.id === noticeId)) return {};
    if (notices.length >= MAX_NOTICES)
      throw refusal(`A test has at most ${MAX_NOTICES} notices. Take one down first.`);
    await transact([
      ...saveTestState(id, { ...state, notices: [...notices, { id: noticeId, text, at: now }] }),
      audit({ actor: user.id, action: 'test.postNotice', subject: id, subjectName: name }),
    ]);
    return {};
  },
);

export const removeNotice = handle(testsStaffApi.removeNotice, async ({ user, input: { id, noticeId } }) => {
  const { state, name } = requireTest(await findLatestTest(id));
  if (!state.notices?.some((notice) => notice.id === noticeId)) return {};
  await transact([
    ...saveTestState(id, { ...state, notices: state.notices.filter((notice) => notice.id !== noticeId) }),
    audit({ actor: user.id, action: 'test.removeNotice', subject: id, subjectName: name }),
  ]);
  return {};
});
