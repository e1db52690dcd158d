import { peopleApi } from '#shared/accounts/people/api';
import { tidyName } from '#shared/accounts/validation';
import { holderNameProblem } from '#shared/assessment/certificates/holder-name';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { amendCertification, findByPublicId, findCertifications, findLockedName, relockName } from '../store';
import { requireCertificate } from '../views';

/**
 * Renames all of a student's certificates. The audit entry comes last, so an interrupted run is not logged.
 */
async function rename(
  userId: string,
  name: string,
  entry: { actor: string; subject: string; reason: string },
) {
  const problem = holderNameProblem(name);
  if (problem) throw new InvalidInput(`name: ${problem}`);
  const holder = tidyName(name);
  for (const record of await findCertifications(userId)) {
    if (record.holder) await transact([amendCertification(record, { holder })]);
  }
  await transact([relockName(userId, holder), audit({ ...entry, action: 'certificate.correctName' })]);
  return {};
}

export const correctName = handle(
  peopleApi.correctName,
  async ({ user, input: { publicId, name, reason } }) => {
    const { userId } = requireCertificate(await findByPublicId(publicId)).record;
    return rename(userId, name, { actor: user.id, subject: publicId, reason });
  },
);

export const correctLockedName = handle(
  peopleApi.correctLockedName,
  async ({ user, input: { userId, name, reason } }) => {
    if (!(await findLockedName(userId))) throw new NotFound('A locked name for that person');
    return rename(userId, name, { actor: user.id, subject: userId, reason });
  },
);
