import type { Attempt } from '#shared/assessment/grading/api';
import { testResultPath } from '#shared/assessment/tests/paths';
import { slugify } from '#shared/content/catalog/paths';

type Subject = Pick<Attempt, 'attemptId' | 'kind' | 'title' | 'course'>;

const slug = (name: string) => encodeURIComponent(slugify(name));

export const purchasePath = (course: { path: string }) => `${course.path}/certification`;

export const certificatesPath = (course: { path: string }) => `${course.path}/certificates`;

export const certificationPath = (
  course: { path: string },
  id: string,
  step: 'test-instruction' | 'test' | 'result',
) => `${purchasePath(course)}/${id}/${step}`;

export const smallScreenQuizPath = (quiz: { id: string; name: string }) =>
  `/quiz/${slug(quiz.name)}?id=${quiz.id}`;

export const questionsPath = ({ attemptId, kind, title, course }: Subject) =>
  kind !== 'certification'
    ? `/questions/${slug(title)}?attempt=${attemptId}`
    : certificationPath(course, attemptId, 'test');

export const resultPathOf = ({ attemptId, kind, title, course }: Subject) =>
  ({
    quiz: `/result/${slug(title)}?attempt=${attemptId}`,
    certification: certificationPath(course, attemptId, 'result'),
    test: testResultPath({ attemptId, title }),
  })[kind];
