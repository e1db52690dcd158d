import type { CertificationOffer } from '#shared/assessment/certificates/api';
import { parseId } from '#shared/content/catalog/ids';
import type { Switches } from '#shared/discovery/site/features';
import {
  type CertificationTerms,
  type Course,
  courseCard,
  type Faculty,
  findFaculty,
  findStream,
  type Stream,
} from '../../content/catalog';
import { findBrandName } from '../../platform/brand';

export function courseSummary(course: Course) {
  const { id, name, path, poster } = courseCard(course);
  return { id, name, path, poster };
}

function signaturesOf({ variant, signatory }: CertificationTerms, [instructor]: Faculty[], issuer: string) {
  const academy = signatory
    ? { name: signatory, title: `For ${issuer}` }
    : { name: issuer, title: 'Issuing academy' };
  return variant === 1 && instructor ? [{ name: instructor.name, title: 'Instructor' }, academy] : [academy];
}

export function describeOffer(
  course: Course,
  terms: CertificationTerms,
  instructors: Faculty[],
  issuer: string,
  stream?: Stream,
): CertificationOffer {
  return {
    ...terms,
    course: { ...courseCard(course), streamName: stream?.name ?? '', instructors },
    signatures: signaturesOf(terms, instructors, issuer),
  };
}

/** A course's terms as they are on offer: none while certifications are off, and no price while coins are. */
export function termsOnOffer(course: Course | undefined, { certifications, coins }: Switches) {
  const terms = certifications ? course?.certification : undefined;
  return terms && !coins ? { ...terms, price: 0, retakePrice: 0 } : terms;
}

export async function offerOf(course?: Course, terms?: CertificationTerms) {
  if (!course || !terms) return undefined;
  const [issuer, instructors, stream] = await Promise.all([
    findBrandName(),
    findFaculty(course.instructorIds),
    findStream(parseId(course.id).streamId),
  ]);
  return describeOffer(course, terms, instructors, issuer, stream);
}
