import { careersApi } from '#shared/discovery/careers/api';
import { msg } from '#shared/text/messages';
import { ApiError, NotFound } from '../../platform/errors';
import { hasFile } from '../../platform/files';
import { handle } from '../../platform/http/handle';
import { transact } from '../../platform/table';
import { findApplication, markSubmitted } from './store';

class FilesMissing extends ApiError {
  constructor() {
    super(409, 'files_missing', msg('Your files have not all arrived. Please try again.'));
  }
}

export const submitApplication = handle(careersApi.submitApplication, async ({ user, input, now }) => {
  const application = await findApplication({ userId: user.id, id: input.id });
  if (!application) throw new NotFound('That application');
  if (application.submittedAt) return {};
  if ((await Promise.all(application.fileKeys.map(hasFile))).includes(false)) throw new FilesMissing();
  await transact([markSubmitted(application, now)]);
  return {};
});
