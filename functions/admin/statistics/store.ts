import type { Survey } from '#shared/admin/dashboard/overview-api';
import { getItem, put } from '../../platform/table';

/** What the students of a course have in common. */
export interface Company {
  /** Courses by how many students have begun them, most first. */
  popular: string[];
  /** For each course, those most often begun along with it. */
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
