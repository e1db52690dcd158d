import { randomUUID } from 'node:crypto';
import { freshEmail } from '#test/cloud';
import { changeOf, uploadRows } from '#test/students';

/** Calls each operation of importing students and of changing their access once. */
export async function importAndChangeAccess({ cloud, courses: [productId], call }) {
  const [admin, student, q] = [
    await cloud.newUser({ roles: ['admin'] }),
    await cloud.newUser(),
    freshEmail(),
  ];
  const group = { productId, batch: 'Morning' };
  await call('students.uploadSheet', { size: 100 });
  const id = await uploadRows(admin, [`Asha,${q},,${productId},2090-01-01,Morning`]);
  await call('students.startImport', { id, dryRun: false });
  await call('students.getImport', { id });
  await call('students.getChoices');
  await call('students.giveProduct', {
    ...group,
    userId: student.id,
    giftId: randomUUID(),
    reason: 'A prize',
  });
  await call('students.listHeld', { userId: student.id });
  await call('students.listHolders', { ...group, state: 'claimed' });
  const { items } = await call('students.findByContact', { q });
  await call('students.changeRows', { ...changeOf('extend', { days: 7 }), rows: items });
  const request = changeOf('withdraw');
  await call('students.changeGroup', { ...group, ...request });
  await call('students.getGroupChange', { changeId: request.changeId });
}
