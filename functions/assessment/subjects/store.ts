import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItem, put } from '../../platform/table';

export interface OpenSubject {
  name: string;
  paid: boolean;
}

interface OpenSubjects {
  subjects: OpenSubject[];
  revision?: number;
}

const KEY = { pk: 'PRACTICE', sk: 'SUBJECTS' };

export const findOpenSubjects = async () =>
  (await getItem<OpenSubjects>(KEY, CONSISTENT)) ?? { subjects: [] };

export const replaceOpenSubjects = ({ subjects, revision = 0 }: OpenSubjects) =>
  put(
    { ...KEY, type: 'openSubjects', subjects, revision: revision + 1 },
    retryIfChanged('revision', revision),
  );
