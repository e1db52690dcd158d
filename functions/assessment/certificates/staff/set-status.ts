import { certificatesStaffApi } from '#shared/assessment/certificates/staff-api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { updateCertification, findByPublicId } from '../store';
import { requireCertificate } from '../views';

export const setCertificateStatus = handle(certificatesStaffApi.setStatus, async ({ user, input }) => {
  const { publicId, status, reason } = input;
  const { record, certificate } = requireCertificate(await findByPublicId(publicId));
  const revoked = status === 'revoked';
  if (status !== certificate.status) {
    await transact([
      updateCertification(record, { revoked }),
      audit({
        actor: user.id,
        action: revoked ? 'certificate.revoke' : 'certificate.restore',
        subject: publicId,
        reason,
      }),
    ]);
  }
  return { ...certificate, status };
});
