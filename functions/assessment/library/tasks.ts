import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { loadSearchableLibrary } from './load';
import { deleteSnapshot, hasSnapshot, writeSnapshot } from './snapshot';
import { findSnapshotPointer, moveSnapshotPointer } from './store';

export const snapshotLibrary = onTask('snapshotLibrary', async () => {
  const pointer = await findSnapshotPointer();
  const { sequence, token, rows } = await loadSearchableLibrary();
  if (sequence === 0 || (token === pointer?.token && (await hasSnapshot(token)))) return;
  const all = [...rows.values()];
  await writeSnapshot(token, {
    rows: all.map(({ words: _words, ...row }) => row),
    words: all.map(({ words = '' }) => words),
  });
  if (token === pointer?.token) return;
  await transact([moveSnapshotPointer({ sequence, token, previousToken: pointer?.token })]);
  if (pointer?.previousToken && pointer.previousToken !== token) await deleteSnapshot(pointer.previousToken);
});
