import { makeUnsubscribeToken } from '#functions/community/notifications/unsubscribe-token';
import { DAY } from '#shared/time';
import { announcementTo, batchOf, newSubscription } from '#test/announcements';

/** Good inputs of announcements and of a student's channels, by title. */
export async function announcementInputs({ cloud, admin, course }, student) {
  const reader = await cloud.newUser();
  const groupId = await batchOf(cloud, admin, { courseId: course.id, students: [reader] });
  const roster = { kind: 'roster', groupId };
  const audiences = [
    roster,
    { kind: 'selection', groupId, userIds: [reader.id] },
    { kind: 'product', productId: course.id },
  ];
  const later = () => ({ sendAt: cloud.clock.now() + DAY, mail: false });
  const link = { token: await cloud.run(() => makeUnsubscribeToken(reader.id, 'offers')) };

  async function sent(fields) {
    const announcement = announcementTo(roster, fields);
    await admin.put(`/api/staff/announcements/${announcement.id}`, announcement);
    await cloud.functions.idle();
    return { id: announcement.id };
  }

  return {
    'announcements.getAnnouncement': { ...(await sent({ mail: false })), caller: reader },
    'announcementsStaff.measureAudience': audiences.map((audience) => ({ audience })),
    'announcementsStaff.sendAnnouncement': audiences.map(
      (audience) => () => announcementTo(audience, later()),
    ),
    'announcementsStaff.listSent': { groupId },
    'announcementsStaff.cancelAnnouncement': () => sent(later()),
    'channels.subscribeToPush': await newSubscription(cloud, student),
    'channels.unsubscribe': link,
    'channels.openUnsubscribe': link,
  };
}
