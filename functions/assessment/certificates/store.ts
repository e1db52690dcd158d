import { NotFound } from '../../platform/errors';
import {
  any,
  equals,
  exists,
  getItem,
  missing,
  put,
  queryAll,
  remove,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import { type CertificationRecord, parseCertificationId } from './model';

type Identity = Pick<CertificationRecord, 'userId' | 'id'>;

const PREFIX = 'CERTIFICATION#';

/** Keyed by purchase number, so two tabs cannot both pay. */
function certificationKey({ userId, id }: Identity) {
  const { courseId, number } = parseCertificationId(id);
  return { pk: `USER#${userId}`, sk: `${PREFIX}${courseId}#${sortable(number)}` };
}

const holderKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'HOLDER' });
const publicKey = (publicId: string) => ({ pk: `CERTIFICATE#${publicId}`, sk: 'CERTIFICATE' });

/** Newest first within a course. Unpaginated: each was paid for, which bounds their number. */
export const findCertifications = (userId: string, courseId?: string) =>
  queryAll<CertificationRecord>({
    pk: `USER#${userId}`,
    prefix: courseId ? `${PREFIX}${courseId}#` : PREFIX,
    descending: true,
    consistent: true,
  });

export async function loadCertification(identity: Identity) {
  const found = await getItem<CertificationRecord>(certificationKey(identity), { consistent: true });
  if (found?.id !== identity.id) throw new NotFound('That certification');
  return found;
}

export async function findByPublicId(publicId: string) {
  const owner = await getItem<Identity>(publicKey(publicId), { consistent: true });
  return owner && getItem<CertificationRecord>(certificationKey(owner), { consistent: true });
}

export const putCertification = (certification: CertificationRecord) =>
  put(
    { ...certification, ...certificationKey(certification), type: 'certification' },
    { if: missing(), orElse: RETRY },
  );

export const updateCertification = (identity: Identity, set: Partial<CertificationRecord>) =>
  update(certificationKey(identity), { set }, { if: exists(), orElse: new NotFound('That certification') });

export const putPublicId = (publicId: string, { userId, id }: Identity) =>
  put({ ...publicKey(publicId), type: 'certificate', userId, id }, { if: missing(), orElse: RETRY });

export const findLockedName = async (userId: string) =>
  (await getItem<{ name: string }>(holderKey(userId), { consistent: true }))?.name;

export const lockName = (userId: string, name: string) =>
  put(
    { ...holderKey(userId), type: 'holder', name },
    { if: any(missing(), equals('name', name)), orElse: RETRY },
  );

export const replaceLockedName = (userId: string, name: string) =>
  put({ ...holderKey(userId), type: 'holder', name });

export const removePublicId = (publicId: string) => remove(publicKey(publicId));
