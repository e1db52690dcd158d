import { requireRevision } from '../../platform/revisions';
import { CONSISTENT, put, queryAll } from '../../platform/table';
import { SETTINGS } from './store';

export interface CourseTeachers {
  courseId: string;
  teacherIds: string[];
  revision: number;
}

export const listCourseTeachers = () =>
  queryAll<CourseTeachers>({ pk: SETTINGS, prefix: 'TEACHERS#', ...CONSISTENT });

/** `revision` is the one that the admin loaded. */
export const putCourseTeachers = ({ courseId, teacherIds, revision }: CourseTeachers) =>
  put(
    {
      pk: SETTINGS,
      sk: `TEACHERS#${courseId}`,
      type: 'doubtTeachers',
      courseId,
      teacherIds,
      revision: revision + 1,
    },
    requireRevision(revision),
  );
