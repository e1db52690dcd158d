import { facultyApi } from '#shared/discovery/faculty/api';
import { listAllFaculty, listStreams } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import type { ReadOptions } from '../../platform/table';

export async function describeFaculty(freshness?: ReadOptions) {
  const [faculty, streams] = await Promise.all([listAllFaculty(freshness), listStreams()]);
  const names = new Map(streams.map(({ id, name }) => [id, name]));
  return { faculty: faculty.map((profile) => ({ ...profile, streamName: names.get(profile.streamId) })) };
}

export const listFaculty = handle(facultyApi.listFaculty, () => describeFaculty());
