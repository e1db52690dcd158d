import type { StaffAttempt } from '#shared/assessment/grading/staff-api';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { REASON } from './forms/fields';
import { FormButton } from './forms/form-button';

const EFFECTS = {
  quiz: 'It leaves the leaderboard, and their next attempt counts in its place.',
  certification: 'They can sit the test again at no cost. A certificate from this attempt is withdrawn.',
  test: 'It loses its rank, and everyone else is ranked again. They cannot sit the test for a rank a second time.',
};

interface Props extends Pick<StaffAttempt, 'kind' | 'attemptId'> {
  userId: string;
  about: string;
}

/** Voids an attempt, which only an admin may do. */
export function VoidButton({ kind, about, userId, attemptId }: Props) {
  return (
    <FormButton
      label="Void"
      about={about}
      text={EFFECTS[kind]}
      fields={[REASON]}
      submit="Confirm"
      save={({ reason }: { reason: string }) =>
        saveAndRefetch(staffApi.gradingStaff.voidAttempt({ userId, attemptId, reason }))
      }
    />
  );
}
