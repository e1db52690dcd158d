import type { Survey } from '#shared/admin/dashboard/overview-api';
import { getItem, put } from '../../platform/table';

/** Which courses students take, and take together. */
export interface Company {
  /** Course ids by the number of students who have started them, highest first. */
  popular: string[];
  /** For each course, the courses that its students most often also start. */
  together: Record<string, string[]>;
}

/** For each lecture, how many students stopped at it. */
export type Departures = Record<string, number>;

const key = (sk: string) => ({ pk: 'STATISTICS', sk });

export const findCompany = async () =>
  (await getItem<Company>(key('COMPANY'))) ?? { popular: [], together: {} };

export const putCompany = (company: Company) => put({ ...key('COMPANY'), type: 'company', ...company });

export const findSurvey = () => getItem<Survey>(key('SURVEY'), { consistent: true });

export const putSurvey = (survey: Survey) => put({ ...key('SURVEY'), type: 'survey', ...survey });

export const findDepartures = async (courseId: string) =>
  (await getItem<{ left: Departures }>(key(`DEPARTURES#${courseId}`), { consistent: true }))?.left ?? {};

export const putDepartures = (courseId: string, left: Departures) =>
  put({ ...key(`DEPARTURES#${courseId}`), type: 'departures', left });
