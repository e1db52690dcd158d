import { normalizeName } from '#shared/accounts/validation';
import { gradeOf, isPass } from '#shared/assessment/certificates/grades';
import { holderNameProblem } from '#shared/assessment/certificates/holder-name';
import { percentOf, type Score } from '#shared/assessment/grading/marking';
import { msg, phrase } from '#shared/text/messages';
import { notify } from '../../community/notifications';
import { findCachedCourse } from '../../content/catalog';
import { findSwitches } from '../../platform/brand';
import { ApiError } from '../../platform/errors';
import { now } from '../../platform/runtime';
import { isPending, newPublicId, parseCertificationId } from './model';
import { termsOnOffer } from './offers';
import {
  updateCertification,
  findCertifications,
  findLockedName,
  loadCertification,
  lockName,
  putPublicId,
  removePublicId,
} from './store';
import { certificateOf, retakeOf } from './views';

function resolveHolderName(typed = '', locked?: string) {
  const name = normalizeName(typed);
  if (locked && name && name !== locked) {
    throw new ApiError(
      409,
      'name_locked',
      phrase('Your certificates are issued to {name}, and that name cannot be changed.', { name: locked }),
    );
  }
  const problem = !locked && holderNameProblem(name);
  if (problem) throw new ApiError(400, 'invalid_name', problem);
  return locked ?? name;
}

/** The settings for a certification attempt. Commit `writes` with the attempt. */
export async function beginCertification(userId: string, id: string, typedName?: string) {
  const [{ course, terms }, locked, published] = await Promise.all([
    loadCertification({ userId, id }),
    findLockedName(userId),
    findCachedCourse(parseCertificationId(id).courseId),
  ]);
  const holder = resolveHolderName(typedName, locked);
  return {
    course: { id: course.id, name: course.name, path: course.path },
    terms: published?.certification ?? terms,
    holder,
    writes: [updateCertification({ userId, id }, { attemptedAt: now(), holder }), lockName(userId, holder)],
  };
}

export const findStartedCertificationIds = async (userId: string) =>
  (await findCertifications(userId)).flatMap((each) => (each.attemptedAt && isPending(each) ? each.id : []));

/** Commit these writes with the marks. Only this issues a certificate, and a regrade keeps its id. */
export async function concludeCertification(
  userId: string,
  id: string,
  score: Score & { submittedAt: number },
) {
  const certification = await loadCertification({ userId, id });
  const result = {
    submittedAt: score.submittedAt,
    percent: percentOf(score),
    grade: gradeOf(score.parts, score.maxParts),
  };
  if (!isPass(result.grade) || certification.publicId)
    return [updateCertification(certification, { result })];

  const { course } = certification;
  const publicId = newPublicId();
  return [
    updateCertification(certification, { result, publicId }),
    putPublicId(publicId, certification),
    ...notify(userId, {
      kind: 'certificate',
      title: msg('Certificate Acquired!'),
      body: phrase('You passed {name} with grade {grade}.', { name: course.name, grade: result.grade }),
      path: `${course.path}/certificates`,
    }),
  ];
}

/** Resets the certification to just purchased. Commit these writes with the voiding of its attempt. */
export async function reopenCertification(userId: string, id: string) {
  const { course, publicId } = await loadCertification({ userId, id });
  const unsat = { attemptedAt: undefined, result: undefined, publicId: undefined, revoked: undefined };
  return [
    updateCertification({ userId, id }, unsat),
    ...(publicId ? [removePublicId(publicId)] : []),
    ...notify(userId, {
      kind: 'certificate',
      title: msg('You can take your test again'),
      body: phrase('Your attempt at {name} has been set aside, and the retake is free.', {
        name: course.name,
      }),
      path: `${course.path}/certification`,
    }),
  ];
}

export async function outcomeOfCertification(userId: string, id: string) {
  const { courseId } = parseCertificationId(id);
  const [switches, history, course] = await Promise.all([
    findSwitches(),
    findCertifications(userId, courseId),
    findCachedCourse(courseId),
  ]);
  const certification = history.find((each) => each.id === id);
  return {
    holder: certification?.holder,
    grade: certification?.result?.grade,
    passed: !!certification?.publicId,
    certificate: certification && certificateOf(certification),
    retake: retakeOf(history, termsOnOffer(course, switches)),
    course,
  };
}
