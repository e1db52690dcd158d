import type { CertificationOffer } from '#shared/assessment/certificates/api';
import { parseId } from '#shared/content/catalog/ids';
import {
  type CertificationTerms,
  type Course,
  courseCard,
  type Faculty,
  findFaculty,
  findStream,
  type Stream,
} from '../../content/catalog';
import { setting } from '../../platform/runtime';

export function courseSummary(course: Course) {
  const { id, name, path, poster } = courseCard(course);
  return { id, name, path, poster };
}

function signaturesOf({ variant, signatory }: CertificationTerms, [instructor]: Faculty[]) {
  const issuer = setting('BRAND_NAME');
  const academy = signatory
    ? { name: signatory, title: `For ${issuer}` }
    : { name: issuer, title: 'Issuing academy' };
  return variant === 1 && instructor ? [{ name: instructor.name, title: 'Instructor' }, academy] : [academy];
}

export function describeOffer(
  course: Course,
  terms: CertificationTerms,
  instructors: Faculty[],
  stream?: Stream,
): CertificationOffer {
  return {
    ...terms,
    course: { ...courseCard(course), streamName: stream?.name ?? '', instructors },
    signatures: signaturesOf(terms, instructors),
  };
}

export async function offerOf(course?: Course) {
  if (!course?.certification) return undefined;
  const [instructors, stream] = await Promise.all([
    findFaculty(course.instructorIds),
    findStream(parseId(course.id).streamId),
  ]);
  return describeOffer(course, course.certification, instructors, stream);
}
