import { enqueue } from '../../platform/tasks/store';

/** Commit these with every change to what students see of a course, its withdrawal included. */
export const afterPublication = (courseId: string) => [
  enqueue('announceCourse', { courseId }),
  enqueue('updateSearchIndex', {}),
];
