import { certificatesApi } from '#shared/assessment/certificates/api';
import { handle } from '../../platform/http/handle';
import { findByPublicId } from './store';
import { requireCertificate } from './views';

export const verifyCertificate = handle(
  certificatesApi.verify,
  async ({ input }) => requireCertificate(await findByPublicId(input.publicId)).certificate,
);
