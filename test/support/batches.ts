import { randomUUID } from 'node:crypto';
import { DAY, MINUTE } from '#shared/time';
import { freshName } from './course-files';
import { succeeded } from './studio';

export const MEETING = 'https://meet.example.com/abc-defg-hij';

export const batchFields = (cloud, courseId, fields = {}) => ({
  name: freshName(),
  courseIds: [courseId],
  teacherIds: [],
  productIds: [],
  startsAt: cloud.clock.now() - DAY,
  endsAt: cloud.clock.now() + 200 * DAY,
  revision: 0,
  ...fields,
});

export const classFields = (cloud, fields = {}) => ({
  seriesId: randomUUID(),
  title: 'Optics',
  link: MEETING,
  startsAt: cloud.clock.now() + 10 * MINUTE,
  minutes: 60,
  ...fields,
});

/** The same person with a new login, which lasts an hour of the cloud's time. */
export const again = async (cloud, { email }) => cloud.newUser({ email });

/** A running batch of this course, with a teacher of its own and these students added by hand. */
export async function newBatch(cloud, courseId, { members = [], ...fields } = {}) {
  const [admin, teacher] = [
    await cloud.newUser({ roles: ['admin'] }),
    await cloud.newUser({ roles: ['teacher'] }),
  ];
  const id = randomUUID();
  const [path, saved] = [
    `/api/staff/batches/${id}`,
    batchFields(cloud, courseId, { teacherIds: [teacher.id], ...fields }),
  ];
  succeeded(await admin.put(path, saved));
  if (members.length > 0)
    succeeded(await admin.post(`${path}/members`, { contacts: members.map(({ email }) => email) }));
  await cloud.functions.idle();
  return { id, path, saved, admin, teacher };
}
