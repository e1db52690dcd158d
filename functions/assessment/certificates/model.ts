import { randomInt } from 'node:crypto';
import type { CertificationStanding } from '#shared/assessment/certificates/api';
import type { Signature } from '#shared/assessment/certificates/design';
import type { Grade } from '#shared/assessment/certificates/grades';
import {
  PUBLIC_ID_ALPHABET,
  PUBLIC_ID_LENGTH,
  readPublicId,
} from '#shared/assessment/certificates/public-id';
import type { CertificationTerms } from '../../content/catalog';

/** One purchase, and what came of it. It holds all that its certificate says, so nothing done to the course can change that. */
export interface CertificationRecord {
  /** The course, its place among the student's purchases of it, and a random part: `cs01-2-…`. */
  id: string;
  userId: string;
  course: CertificationStanding['course'];
  price: number;
  purchasedAt: number;
  /** As they were when it was bought. They still serve should the course withdraw its certification. */
  terms: CertificationTerms;
  issuer: string;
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
