import { randomUUID } from 'node:crypto';
import { careersApi } from '#shared/discovery/careers/api';
import {
  APPLICATIONS_CLOSED,
  type ChosenFile,
  CONTACT_NEEDED,
  formatOf,
  lectureProblem,
  resumeProblem,
} from '#shared/discovery/careers/rules';
import { DAY } from '#shared/time';
import { findProfile } from '../../accounts/account';
import { findSwitches } from '../../platform/brand';
import { ApiError, InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { presignUpload } from '../../platform/upload-form';
import { findContent } from '../site';
import { applicationFolderOf, putDraftApplication } from './store';

const PER_APPLICANT: RateLimit = { name: 'applications', max: 5, window: DAY };

/** Accounts are free and each upload may be 1 GB, so there is also a global rate limit. */
const GLOBAL_LIMIT: RateLimit = { name: 'allApplications', max: 200, window: DAY };

class ApplicationsClosed extends ApiError {
  constructor() {
    super(409, 'applications_closed', APPLICATIONS_CLOSED);
  }
}

export const startApplication = handle(careersApi.startApplication, async ({ user, input, now }) => {
  const [{ roles }, { careers }] = await Promise.all([findContent('careers'), findSwitches()]);
  if (!careers || !roles.some(({ id, enabled }) => id === 'teacher' && enabled))
    throw new ApplicationsClosed();
  const profile = await findProfile(user.id);
  if (!profile?.email && !profile?.phone) throw new ApiError(409, 'contact_needed', CONTACT_NEEDED);
  const { subjects, lectureLink } = input;
  const problem = resumeProblem(input.resume) ?? lectureProblem(input.lecture, lectureLink);
  if (problem) throw new InvalidInput(problem);

  const identity = { userId: user.id, id: randomUUID() };
  const place = (name: string, file: ChosenFile) => ({
    key: `${applicationFolderOf(identity)}${name}.${formatOf(file)}`,
    size: file.size,
  });
  const resume = place('resume', input.resume);
  const lecture = input.lecture && place('lecture', input.lecture);
  await transact([
    consumeRateLimit(PER_APPLICANT, user.id),
    consumeRateLimit(GLOBAL_LIMIT, 'academy'),
    putDraftApplication({
      ...identity,
      subjects,
      lectureLink,
      fileKeys: lecture ? [resume.key, lecture.key] : [resume.key],
    }),
    enqueue('dropUnsentApplication', identity, { at: now + DAY }),
  ]);
  return {
    id: identity.id,
    resume: await presignUpload(resume),
    lecture: lecture && (await presignUpload(lecture)),
  };
});
