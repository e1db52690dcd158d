import * as z from 'zod';
import { time } from '../../api/fields';
import { GRADES } from './grades';
import { PUBLIC_ID } from './public-id';

export const certificationId = z
  .string()
  .regex(/^[a-z]{2}\d{2,3}-\d{1,4}-[0-9a-f]{16}$/, 'Not a certification id')
  .meta({ examples: ['cs01-1-0123456789abcdef'] });

export const publicId = z
  .string()
  .regex(PUBLIC_ID, 'Not a certificate id')
  .meta({ examples: ['7K3M9-QX2TB-04HVD-RW58N'] });

export const coins = z.int().describe('Coins');
export const grade = z.lazy(() => z.enum(GRADES));

export const certificate = z.lazy(() =>
  z.object({
    publicId: z.string(),
    holder: z.string(),
    courseName: z.string(),
    grade,
    issuedAt: time,
    issuer: z.string(),
    status: z.enum(['valid', 'revoked']),
    verifyPath: z.string(),
    imageUrl: z.string().describe('A JPEG on this site, which needs no login'),
    pdfUrl: z.string().describe('A vector PDF on this site, which needs no login'),
  }),
);

export const retake = z.lazy(() =>
  z.object({
    price: coins,
    fullPrice: coins,
    expiresAt: time.describe('From then on, which may have passed, a retake costs the full price'),
  }),
);
