import { lambda } from '../platform/runtime';
import { transact } from '../platform/table';
import { enqueue } from '../platform/tasks/store';

// The search index, the library's snapshot and the encrypted videos follow every change. This run supplies them
// after a restore or an upgrade.
export const handler = lambda(() =>
  transact([
    enqueue('surveyStudents', {}),
    enqueue('updateSearchIndex', {}),
    enqueue('snapshotLibrary', {}),
    enqueue('flagSuspectKeys', {}),
    enqueue('protectVideos', {}),
  ]),
);
