import type {
  Certificate,
  Certification,
  CertificationStanding,
  Retake,
} from '#shared/assessment/certificates/api';
import { canImprove } from '#shared/assessment/certificates/grades';
import { certificatePaths } from '#shared/assessment/certificates/public-id';
import { DAY } from '#shared/time';
import type { CertificationTerms } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { type CertificationRecord, isPending } from './model';

export function certificateOf({
  publicId,
  holder,
  result,
  course,
  issuer,
  revoked,
}: CertificationRecord): Certificate | undefined {
  if (!publicId || !holder || !result) return undefined;
  return {
    publicId,
    holder,
    courseName: course.name,
    grade: result.grade,
    issuedAt: result.submittedAt,
    issuer,
    status: revoked ? 'revoked' : 'valid',
    ...certificatePaths(publicId),
  };
}

export function requireCertificate(record?: CertificationRecord) {
  const certificate = record && certificateOf(record);
  if (!certificate) throw new NotFound('That certificate');
  return { record, certificate };
}

function statusOf({ result, publicId, attemptedAt }: CertificationRecord) {
  if (result) return publicId ? 'passed' : 'failed';
  return attemptedAt ? 'started' : 'purchased';
}

function summaryOf(record: CertificationRecord): Certification {
  const { id, price, purchasedAt, attemptedAt, result } = record;
  return {
    id,
    price,
    purchasedAt,
    attemptedAt,
    ...result,
    status: statusOf(record),
    certificate: certificateOf(record),
  };
}

function bestCertificate(history: CertificationRecord[]) {
  const [best] = history
    .filter(({ publicId, revoked }) => publicId && !revoked)
    .toReversed()
    .toSorted((a, b) => (b.result?.percent ?? 0) - (a.result?.percent ?? 0));
  return best && certificateOf(best);
}

/** Every `history` here is of one student and one course, newest first. */
export function hasTopGrade(history: CertificationRecord[]) {
  const best = bestCertificate(history);
  return !!best && !canImprove(best.grade);
}

export function retakeOf(history: CertificationRecord[], terms?: CertificationTerms): Retake | undefined {
  const [last] = history;
  if (!terms || !last?.result || hasTopGrade(history)) return undefined;
  const expiresAt = last.result.submittedAt + last.terms.retakeDays * DAY;
  return { price: terms.retakePrice, fullPrice: terms.price, expiresAt };
}

export function priceOf(history: CertificationRecord[], terms: CertificationTerms, now: number) {
  const retake = retakeOf(history, terms);
  return retake && now < retake.expiresAt ? retake.price : terms.price;
}

export const standingOf = (
  course: CertificationStanding['course'],
  history: CertificationRecord[],
  terms?: CertificationTerms,
): CertificationStanding => ({
  course,
  pendingId: history.find(isPending)?.id,
  retake: retakeOf(history, terms),
  certificate: bestCertificate(history),
  attempts: history.map(summaryOf),
});
