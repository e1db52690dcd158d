import { makeUnsubscribeToken } from '#functions/community/notifications/unsubscribe-token';
import { announcementTo, batchOf, newSubscription } from '#test/announcements';

/** Calls each operation of announcements and of a student's channels once. */
export async function announce({ cloud, probe, courses, call: callAsStaff }) {
  const [admin, student] = [await cloud.newUser({ roles: ['admin'] }), await cloud.newUser()];
  const groupId = await batchOf(cloud, admin, { courseId: courses[0], students: [student] });
  const call = probe.as(student);
  await call('channels.getChannels');
  await call('channels.setMail', { isOn: true });
  await call('channels.setMarketing', { isOn: true });
  await call('channels.subscribeToPush', await newSubscription(cloud, student));

  const announcement = announcementTo({ kind: 'roster', groupId });
  const { id, audience } = announcement;
  await callAsStaff('announcementsStaff.listAudiences');
  await callAsStaff('announcementsStaff.measureAudience', { audience });
  await callAsStaff('announcementsStaff.sendAnnouncement', announcement);
  await callAsStaff('announcementsStaff.listSent', { groupId });
  await callAsStaff('announcementsStaff.cancelAnnouncement', { id });

  await call('announcements.listAnnouncements');
  await call('announcements.getAnnouncement', { id });
  await call('channels.unsubscribeFromPush');
  const token = await cloud.run(() => makeUnsubscribeToken(student.id, 'notices'));
  await call('channels.openUnsubscribe', { token });
  await call('channels.unsubscribe', { token });
}
