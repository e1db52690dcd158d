import * as z from 'zod';
import { operations } from '../../api/operation';
import { reason } from '../../api/staff-fields';
import { certificate, publicId } from './fields';

export const certificatesStaffApi = operations({
  setStatus: {
    summary: 'Revokes a certificate, or makes it valid again',
    method: 'PUT',
    path: '/api/staff/certificates/{publicId}/status',
    access: 'admin',
    input: z.object({
      publicId,
      status: certificate.unwrap().shape.status,
      reason,
    }),
    output: certificate,
  },
});
