import { randomUUID } from 'node:crypto';
import { DAY } from '#shared/time';
import { batchFields, classFields } from '#test/batches';
import { newAuthor } from '#test/studio';

/** Calls each operation of batches, their classes and rosters once. */
export async function teachABatch({ cloud, probe, courses: [courseId], call }) {
  const [id, member] = [randomUUID(), await cloud.newUser()];
  const asMember = probe.as(member);
  await call('batchesStaff.getChoices');
  await call('batchesStaff.saveBatch', { id, ...batchFields(cloud, courseId) });
  await call('roster.addMembers', { id, contacts: [member.email] });
  await call('batchesStaff.listBatches');
  await call('batchesStaff.setDates', {
    id,
    dates: [{ id: `${courseId}_2`, opensAt: cloud.clock.now() + DAY }],
  });
  await call('batchesStaff.getDates', { id });

  const live = { id, classId: '1', ...classFields(cloud, { startsAt: cloud.clock.now() }) };
  await call('classesStaff.scheduleClasses', live);
  await call('classesStaff.changeClass', { ...live, minutes: 90, revision: 1 });
  for (const name of ['getToday', 'getTimetable', 'getOpenings']) await asMember(`classes.${name}`);
  await asMember('classes.joinClass', live);
  const { path } = await asMember('classes.getCalendarPath');
  await asMember('classes.getCalendar', { userId: member.id, token: path.split('/')[4] });
  await call('roster.listRoster', { groupId: id });
  await call('roster.getRecord', { groupId: id, userId: member.id });
  await call('roster.downloadRoster', { groupId: id });

  await call('recordings.startUpload', { batch: randomUUID(), path: 'class.mp4', kind: 'video', size: 3 });
  const upload = await (await newAuthor(cloud)).upload('class.mp4', 'abc', 'video');
  await call('recordings.signPart', { ...upload, number: 1 });
  await call('recordings.finishUpload', { ...upload, etags: ['a'] });
  await call('recordings.addRecording', {
    ...live,
    name: 'Optics',
    placeId: courseId,
    youtube: 'ccccccccccc',
  });
  await call('classesStaff.listClasses', { id });
  await call('classesStaff.cancelClass', { ...live, revision: 3 });
  await call('roster.removeMember', { id, userId: member.id });
  await call('batchesStaff.deleteBatch', { id });
}
