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
    // With one id, a video that cannot be encrypted is one failed task, and not one for each day.
    enqueue('protectVideos', {}, { id: 'protect-all-videos' }),
  ]),
);
