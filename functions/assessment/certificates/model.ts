import { randomInt } from 'node:crypto';
import type { CertificationStanding } from '#shared/assessment/certificates/api';
import type { Signature } from '#shared/assessment/certificates/design';
import type { Grade } from '#shared/assessment/certificates/grades';
import {
  PUBLIC_ID_ALPHABET,
  PUBLIC_ID_LENGTH,
  readPublicId,
} from '#shared/assessment/certificates/public-id';
import type { Letterhead } from '#shared/discovery/site/brand';
import type { CertificationTerms } from '../../content/catalog';

/**
 * One purchase and its outcome. It copies all of the certificate's text, so course edits cannot change it.
 */
export interface CertificationRecord {
  /** The course id, the student's purchase number for that course, and a random part: `cs01-2-…`. */
  id: string;
  userId: string;
  course: CertificationStanding['course'];
  price: number;
  purchasedAt: number;
  /** The terms at purchase. They still apply if the course withdraws its certification. */
  terms: CertificationTerms;
  issuer: string;
  letterhead?: Letterhead;
  signatures: Signature[];
  attemptedAt?: number;
  holder?: string;
  result?: { submittedAt: number; percent: number; grade: Grade };
  /** Present if, and only if, the result is a pass. */
  publicId?: string;
  revoked?: boolean;
}

export function parseCertificationId(id: string) {
  const [courseId = '', number] = id.split('-');
  return { courseId, number: Number(number) };
}

export const isPending = ({ result }: CertificationRecord) => !result;

export const newPublicId = () =>
  readPublicId(
    Array.from(
      { length: PUBLIC_ID_LENGTH },
      () => PUBLIC_ID_ALPHABET[randomInt(PUBLIC_ID_ALPHABET.length)],
    ).join(''),
  ) as string;
