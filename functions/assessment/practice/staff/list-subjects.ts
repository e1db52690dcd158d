import { practiceStaffApi, type StaffSubject } from '#shared/assessment/practice/staff-api';
import { parseId } from '#shared/content/catalog/ids';
import { findPublishedCourses, itemsOf } from '../../../content/catalog';
import { handle } from '../../../platform/http/handle';
import { labelKey, loadLibrary } from '../../library';
import { loadOffer } from '../../subjects';
import { emptySubject, type SubjectIndex, topicIndexOf } from '../topic-index';

const rowsOf = ({ byShortId }: SubjectIndex) => [...byShortId.values()].map(({ row }) => row);

async function findPaidItemIds(subjects: SubjectIndex[]) {
  const quizIds = new Set(subjects.flatMap(rowsOf).flatMap(({ uses }) => uses));
  const courses = await findPublishedCourses([...quizIds].map((id) => parseId(id).courseId));
  const items = courses.flatMap(itemsOf);
  return new Set(items.filter(({ paid }) => paid).map(({ id }) => id));
}

export const listAllSubjects = handle(practiceStaffApi.listSubjects, async () => {
  const [index, offer] = await Promise.all([loadLibrary().then(topicIndexOf), loadOffer()]);
  // A subject stays open when its last question is relabelled, and is listed so that it can be closed.
  const emptied = offer.subjects
    .filter(({ name }) => !index.has(labelKey(name)))
    .map(({ name }) => emptySubject(name));
  const named = [...index.values(), ...emptied].filter(({ name }) => name);
  const paidIds = await findPaidItemIds(named);
  const subjects = named.map((subject): StaffSubject => {
    const { name, hidden, cells, byShortId } = subject;
    const open = offer.subjectNamed(name);
    return {
      name,
      access: open ? (open.paid ? 'paid' : 'free') : 'closed',
      questions: byShortId.size,
      topics: new Set([...cells.values()].map(({ topic }) => topic)).size,
      inPaidQuizzes: rowsOf(subject).filter(({ uses }) => uses.some((id) => paidIds.has(id))).length,
      hidden,
    };
  });
  return {
    subjects: subjects.toSorted((a, b) => a.name.localeCompare(b.name)),
    withoutSubject: index.get('')?.byShortId.size ?? 0,
  };
});
