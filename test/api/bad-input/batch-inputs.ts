import { randomUUID } from 'node:crypto';
import { DAY, MINUTE } from '#shared/time';
import { batchFields, classFields, newBatch } from '#test/batches';
import { freshEmail } from '#test/cloud';
import { post } from './academy';

/** Good inputs of batches, their classes and rosters, by title. */
export async function batchInputs({ cloud, course, admin, author }, student) {
  const { id } = await newBatch(cloud, course.id, { members: [student] });
  const ofRoster = { groupId: id };
  let count = 0;
  const freeTime = (from) => cloud.clock.now() + from - ++count;

  async function scheduled(from = DAY, batchId = id) {
    const fields = classFields(cloud, { startsAt: freeTime(from), minutes: 600 });
    const { classIds } = await post(admin, `/staff/batches/${batchId}/classes`, fields);
    return { ...fields, id: batchId, classId: classIds[0], revision: 1 };
  }
  const video = () => ({ batch: randomUUID(), path: 'class.mp4', kind: 'video', size: 3 });
  const uploaded = async () => ({
    ...(await author.upload('class.mp4', 'abc', 'video')),
    number: 1,
    etags: ['a'],
  });
  const newId = async () => ({ id: (await newBatch(cloud, course.id)).id });

  return {
    'batchesStaff.saveBatch': () =>
      batchFields(cloud, course.id, { id: randomUUID(), productIds: [course.id] }),
    'batchesStaff.deleteBatch': newId,
    'batchesStaff.getDates': { id },
    'batchesStaff.setDates': async () => ({
      ...(await newId()),
      dates: [{ id: `${course.id}_1`, opensAt: freeTime(DAY) }],
    }),
    'roster.listRoster': [
      ofRoster,
      ...['inactive', 'ending', 'missedTest', 'absent'].map((filter) => ({ ...ofRoster, filter })),
    ],
    'roster.downloadRoster': ofRoster,
    'roster.getRecord': ofRoster,
    'roster.addMembers': () => ({ id, contacts: [freshEmail()], productId: course.id }),
    'roster.removeMember': async () => {
      const member = await cloud.newUser();
      await post(admin, `/staff/batches/${id}/members`, { contacts: [member.email] });
      return { id, userId: member.id };
    },
    'classesStaff.listClasses': { id },
    'classesStaff.scheduleClasses': async () => ({
      ...(await newId()),
      ...classFields(cloud, { weekdays: [1], until: cloud.clock.now() + 15 * DAY }),
    }),
    'classesStaff.changeClass': async () => ({ ...(await scheduled()), startsAt: freeTime(2 * DAY) }),
    'classesStaff.cancelClass': () => scheduled(),
    'classes.joinClass': () => scheduled(-MINUTE),
    'classes.getCalendar': async () => ({
      token: (await post(student, '/batches/calendar')).path.split('/')[4],
    }),
    'recordings.startUpload': video,
    'recordings.signPart': uploaded,
    'recordings.finishUpload': uploaded,
    'recordings.addRecording': async () => {
      const { id: placeId } = await author.newCourse();
      await author.publish(placeId);
      const batch = await newBatch(cloud, placeId);
      return { ...(await scheduled(-MINUTE, batch.id)), placeId, name: 'Optics', youtube: 'ccccccccccc' };
    },
  };
}
