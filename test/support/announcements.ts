import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { DAY } from '#shared/time';
import { apiClient } from './api';

/** A running batch on a published course, with these students in it. Returns its id. */
export async function batchOf(cloud, admin, { courseId, students = [], teacherIds = [], name }) {
  const [id, now] = [randomUUID(), cloud.clock.now()];
  const fields = {
    courseIds: [courseId],
    teacherIds,
    productIds: [],
    startsAt: now - DAY,
    endsAt: now + 90 * DAY,
  };
  const saved = await admin.put(`/api/staff/batches/${id}`, {
    ...fields,
    name: name ?? `Batch ${id}`,
    revision: 0,
  });
  expect(saved.body).toEqual({});
  await cloud.functions.idle();
  const contacts = students.map(({ email }) => email);
  if (contacts.length > 0)
    expect((await admin.post(`/api/staff/batches/${id}/members`, { contacts })).body.joined).toBe(
      contacts.length,
    );
  return id;
}

export const announcementTo = (audience, fields = {}) => ({
  id: randomUUID(),
  audience,
  title: `Holiday ${randomUUID()}`,
  text: 'There is no class on Monday.',
  ...fields,
});

/** What a browser's `pushManager.subscribe` would give, from the local push service. */
export async function newSubscription(cloud, student) {
  const { pushKey } = (await student.get('/api/notifications/channels')).body;
  return (await apiClient(cloud.url).post('/local/push/subscriptions', { applicationServerKey: pushKey }))
    .body;
}

export async function subscribeToPush(cloud, student) {
  const subscription = await newSubscription(cloud, student);
  expect((await student.put('/api/notifications/channels/push', subscription)).body).toEqual({});
  return subscription;
}
