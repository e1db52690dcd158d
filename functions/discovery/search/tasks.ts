import { createHash, randomUUID } from 'node:crypto';
import pMap from 'p-map';
import { findCourse, listCourseCards } from '../../content/catalog';
import { deleteFilesUnder, putFile } from '../../platform/files';
import { CONSISTENT, stableJson, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findContent } from '../site';
import { documentsOf, transcriptsFrom } from './documents';
import { buildIndex } from './engine';
import { loadIndex } from './files';
import { serializeIndex } from './index-file';
import { findIndexPointer, INDEX_FOLDER, moveIndexPointer } from './store';
import { readSynonyms } from './synonyms';

async function publishedCourses() {
  const courses = await pMap(await listCourseCards(CONSISTENT), ({ id }) => findCourse(id, CONSISTENT), {
    concurrency: 10,
  });
  return courses.filter((course) => !!course);
}

/** Reads only new captions. Of two concurrent runs, the loser retries and finds nothing to do. */
export const updateSearchIndex = onTask('updateSearchIndex', async () => {
  const pointer = await findIndexPointer(CONSISTENT);
  const [courses, { synonyms }, loaded] = await Promise.all([
    publishedCourses(),
    findContent('search', CONSISTENT),
    pointer?.key.startsWith(INDEX_FOLDER) ? loadIndex(pointer.key) : undefined,
  ]);
  const hash = createHash('sha256')
    .update(stableJson([courses, synonyms]))
    .digest('base64');
  if (loaded ? hash === pointer?.hash : courses.length === 0) return;

  const transcriptOf = transcriptsFrom(loaded);
  const documents = await pMap(courses, (course) => documentsOf(course, transcriptOf), { concurrency: 1 });
  const key = `${INDEX_FOLDER}${randomUUID()}`;
  await putFile(key, serializeIndex(buildIndex(documents.flat(), readSynonyms(synonyms))), {
    contentType: 'application/zip',
  });
  try {
    await transact([moveIndexPointer(pointer, { key, hash })]);
  } finally {
    // Read again, since a write whose response was lost has still happened.
    const current = await findIndexPointer(CONSISTENT);
    const unused = [key, pointer?.previousKey].filter(
      (file) => ![current?.key, current?.previousKey].includes(file),
    );
    for (const file of unused) if (file) await deleteFilesUnder(file);
  }
});
