import { parseId } from '#shared/content/catalog/ids';

export const COURSES_PATH = '/staff/courses';

export const editorPath = (courseId: string) => `${COURSES_PATH}/${courseId}`;

export const bankPath = (bankId: string) => `${editorPath(parseId(bankId).courseId)}/questions/${bankId}`;

export const LIBRARY_PATH = '/staff/questions';

export const libraryQuestionPath = (id: string) => `${LIBRARY_PATH}?question=${id}`;
