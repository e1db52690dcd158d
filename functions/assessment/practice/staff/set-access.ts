import { MAX_OPEN_SUBJECTS } from '#shared/assessment/practice/rules';
import { practiceStaffApi } from '#shared/assessment/practice/staff-api';
import { audit } from '../../../platform/audit';
import { ApiError, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { labelKey, loadLibrary } from '../../library';
import { findOpenSubjects, replaceOpenSubjects } from '../../subjects';
import { topicIndexOf } from '../topic-index';

const ACTIONS = { free: 'practice.openFree', paid: 'practice.openPaid', closed: 'practice.close' } as const;

class TooManySubjects extends ApiError {
  constructor() {
    super(409, 'refused', `At most ${MAX_OPEN_SUBJECTS} subjects can be open. Close one first.`);
  }
}

export const setAccess = handle(practiceStaffApi.setAccess, async ({ user, input: { subject, access } }) => {
  const [library, open] = await Promise.all([loadLibrary(), findOpenSubjects()]);
  const before = open.subjects.find(({ name }) => labelKey(name) === labelKey(subject));
  const { name } = topicIndexOf(library).get(labelKey(subject)) ?? before ?? {};
  const paid = access === 'paid';
  if (access === 'closed' ? !before : before?.paid === paid) return {};
  if (!name) throw new NotFound('That subject');

  const others = open.subjects.filter((each) => each !== before);
  const subjects = access === 'closed' ? others : [...others, { name, paid }];
  if (subjects.length > MAX_OPEN_SUBJECTS) throw new TooManySubjects();
  await transact([
    replaceOpenSubjects({ ...open, subjects: subjects.toSorted((a, b) => a.name.localeCompare(b.name)) }),
    audit({ actor: user.id, action: ACTIONS[access], subject: name }),
  ]);
  return {};
});
