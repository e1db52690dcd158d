import { peopleApi } from '#shared/accounts/people/api';
import { normalizeName } from '#shared/accounts/validation';
import { holderNameProblem } from '#shared/assessment/certificates/holder-name';
import { englishOf } from '#shared/text/messages';
import { audit } from '../../../platform/audit';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import {
  updateCertification,
  findByPublicId,
  findCertifications,
  findLockedName,
  replaceLockedName,
} from '../store';
import { requireCertificate } from '../views';

/**
 * Renames all of a student's certificates. The audit entry comes last, so an interrupted run is not logged.
 */
async function renameHolder(
  userId: string,
  name: string,
  entry: { actor: string; subject: string; reason: string },
) {
  const problem = holderNameProblem(name);
  if (problem) throw new InvalidInput(`name: ${englishOf(problem)}`);
  const holder = normalizeName(name);
  for (const record of await findCertifications(userId)) {
    if (record.holder) await transact([updateCertification(record, { holder })]);
  }
  await transact([replaceLockedName(userId, holder), audit({ ...entry, action: 'certificate.correctName' })]);
  return {};
}

export const correctName = handle(
  peopleApi.correctName,
  async ({ user, input: { publicId, name, reason } }) => {
    const { userId } = requireCertificate(await findByPublicId(publicId)).record;
    return renameHolder(userId, name, { actor: user.id, subject: publicId, reason });
  },
);

export const correctLockedName = handle(
  peopleApi.correctLockedName,
  async ({ user, input: { userId, name, reason } }) => {
    if (!(await findLockedName(userId))) throw new NotFound('A locked name for that person');
    return renameHolder(userId, name, { actor: user.id, subject: userId, reason });
  },
);
