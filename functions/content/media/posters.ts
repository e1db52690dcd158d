import pMap from 'p-map';
import { versionedPosterKey, POSTER_SIZES, posterKey } from '#shared/content/media/keys';
import { copyFile, deleteFilesUnder } from '../../platform/files';
import { findCourse, itemsOf } from '../catalog';

const POSTERS_AT_ONCE = 4;

/** Syncs the public posters of `ids` with the published course. Idempotent. */
export async function publishPosters(courseId: string, ids: string[]) {
  const course = await findCourse(courseId, { consistent: true });
  // A withdrawn course's poster still shows beside its certificates.
  if (!course) return;
  const owners = [course, ...itemsOf(course)];
  async function show(id: string) {
    const version = owners.find((owner) => owner.id === id)?.posterVersion;
    if (!version) return deleteFilesUnder(`poster/${id}.`);
    await Promise.all(
      POSTER_SIZES.map((size) => copyFile(versionedPosterKey(id, version, size), posterKey(id, size))),
    );
  }
  await pMap(ids, show, { concurrency: POSTERS_AT_ONCE });
}
