import { lambda } from '../platform/runtime';
import { transact } from '../platform/table';
import { enqueue } from '../platform/tasks/store';

// The search index and the library's snapshot follow every change. This run repairs them after a restore.
export const handler = lambda(() =>
  transact([
    enqueue('surveyStudents', {}),
    enqueue('updateSearchIndex', {}),
    enqueue('snapshotLibrary', {}),
    enqueue('flagSuspectKeys', {}),
  ]),
);
