import { lambda } from '../platform/runtime';
import { transact } from '../platform/table';
import { enqueue } from '../platform/tasks/store';

// Every publication updates the search index. This run repairs it after a restore or a format change.
export const handler = lambda(() =>
  transact([enqueue('surveyStudents', {}), enqueue('updateSearchIndex', {}), enqueue('flagSuspectKeys', {})]),
);
