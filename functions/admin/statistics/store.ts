import type { LearnerStatistics } from '#shared/admin/dashboard/overview-api';
import { getItem, put } from '../../platform/table';

/** Which courses students take, and take together. */
export interface CoEnrolment {
  /** Course ids by the number of students who have started them, highest first. */
  popular: string[];
  /** For each course, the courses that its students most often also start. */
  together: Record<string, string[]>;
}

/** For each lecture, how many students stopped at it. */
export type DropOff = Record<string, number>;

const key = (sk: string) => ({ pk: 'STATISTICS', sk });

export const findCoEnrolment = async () =>
  (await getItem<CoEnrolment>(key('COMPANY'))) ?? { popular: [], together: {} };

export const putCoEnrolment = (company: CoEnrolment) =>
  put({ ...key('COMPANY'), type: 'company', ...company });

export const findUsageStatistics = () => getItem<LearnerStatistics>(key('SURVEY'), { consistent: true });

export const putUsageStatistics = (survey: LearnerStatistics) =>
  put({ ...key('SURVEY'), type: 'survey', ...survey });

export const findDropOff = async (courseId: string) =>
  (await getItem<{ left: DropOff }>(key(`DEPARTURES#${courseId}`), { consistent: true }))?.left ?? {};

export const putDropOff = (courseId: string, left: DropOff) =>
  put({ ...key(`DEPARTURES#${courseId}`), type: 'departures', left });
