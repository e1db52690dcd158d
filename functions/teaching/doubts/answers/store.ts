import { randomUUID } from 'node:crypto';
import { mediaPrefix } from '#shared/content/media/keys';
import type { PublishedAnswer } from '#shared/teaching/doubts/fields';
import { MAX_PUBLISHED_ANSWERS } from '#shared/teaching/doubts/rules';
import { ApiError } from '../../../platform/errors';
import { retryIfChanged } from '../../../platform/revisions';
import {
  any,
  CONSISTENT,
  getItem,
  getItems,
  type Guard,
  lessThan,
  missing,
  put,
  queryAll,
  queryPage,
  remove,
  update,
} from '../../../platform/table';

/** It has its doubt's id, and nothing that leads to the student. */
export interface Answer extends Omit<PublishedAnswer, 'where' | 'teacherName'> {
  courseId: string;
  teacherId?: string;
  version: number;
}

type AnswerRef = Pick<Answer, 'courseId' | 'id'>;

class TooManyAnswers extends ApiError {
  constructor() {
    super(
      409,
      'too_many_answers',
      `A course can have ${MAX_PUBLISHED_ANSWERS} published answers. Unpublish one.`,
    );
  }
}

const partition = (courseId: string) => `DOUBT_ANSWERS#${courseId}`;
const key = ({ courseId, id }: AnswerRef) => ({ pk: partition(courseId), sk: id });
const countKey = (courseId: string) => ({ pk: 'DOUBTS', sk: `ANSWERS#${courseId}` });

export const answerFolderOf = (id: string) => mediaPrefix(`answers/${id}`);

export const findAnswer = (ref: AnswerRef) => getItem<Answer>(key(ref), CONSISTENT);

export const findAnswers = (refs: AnswerRef[]) => getItems<Answer>(refs.map(key), CONSISTENT);

export const findAnswerPage = (courseId: string, cursor?: string) =>
  queryPage<Answer>({ pk: partition(courseId), descending: true, limit: 25, cursor, ...CONSISTENT });

export const listAnswersOf = (courseId: string) =>
  queryAll<Answer>({ pk: partition(courseId), ...CONSISTENT });

interface AnswerCount {
  courseId: string;
  count: number;
  /** Changes with every write to the course's answers. */
  stamp: string;
}

export const findAnswerCount = (courseId: string) => getItem<AnswerCount>(countKey(courseId), CONSISTENT);

export async function listCoursesWithAnswers() {
  const counts = await queryAll<AnswerCount>({ pk: 'DOUBTS', prefix: 'ANSWERS#' });
  return counts.filter(({ count }) => count > 0).map(({ courseId }) => courseId);
}

const addToCount = (courseId: string, count: number, guard?: Guard) =>
  update(
    countKey(courseId),
    { set: { type: 'answerCount', courseId, stamp: randomUUID() }, add: { count } },
    guard,
  );

/** `answer.version` is the one that was read, or 0. */
export function saveAnswer(answer: Answer) {
  const { courseId, version } = answer;
  const hasRoom = {
    if: any(missing(), lessThan('count', MAX_PUBLISHED_ANSWERS)),
    orElse: new TooManyAnswers(),
  };
  return [
    put(
      { ...answer, ...key(answer), type: 'publishedAnswer', version: version + 1 },
      retryIfChanged('version', version),
    ),
    version === 0 ? addToCount(courseId, 1, hasRoom) : addToCount(courseId, 0),
  ];
}

export const removeAnswer = (answer: Answer) => [
  remove(key(answer), retryIfChanged('version', answer.version)),
  addToCount(answer.courseId, -1),
];
