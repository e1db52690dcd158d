import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { loadSearchableLibrary } from './load';
import { deleteSnapshot, hasSnapshot, writeSnapshot } from './snapshot';
import { findSnapshotPointer, moveSnapshotPointer } from './store';

export const snapshotLibrary = onTask('snapshotLibrary', async () => {
  const pointer = await findSnapshotPointer();
  const { sequence, token, rows, words } = await loadSearchableLibrary();
  if (sequence === 0 || (token === pointer?.token && (await hasSnapshot(token)))) return;
  await writeSnapshot(token, {
    rows: [...rows.values()],
    words: [...rows.keys()].map((id) => words.get(id) ?? ''),
  });
  if (token === pointer?.token) return;
  await transact([moveSnapshotPointer({ sequence, token, previousToken: pointer?.token })]);
  if (pointer?.previousToken && pointer.previousToken !== token) await deleteSnapshot(pointer.previousToken);
});
