import * as z from 'zod';
import { certificate, publicId } from './certificate-fields';
import { reason } from './fields';
import { operations } from './operation';

export const certificatesStaffApi = operations({
  setStatus: {
    summary: 'Revokes a certificate, or makes it valid again',
    method: 'PUT',
    path: '/api/staff/certificates/{publicId}/status',
    access: 'admin',
    input: z.object({
      publicId,
      status: certificate.shape.status,
      reason,
    }),
    output: certificate,
  },
});
