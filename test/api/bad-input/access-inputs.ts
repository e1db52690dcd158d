import { randomUUID } from 'node:crypto';
import { freshEmail } from '#test/cloud';
import { changeOf, importRows, uploadRows } from '#test/students';

/** Good inputs of importing students and of changing their access, by title. */
export function accessInputs({ cloud, admin }) {
  const group = { productId: 'thorium', batch: 'Morning' };
  const uploaded = async () => ({ id: await uploadRows(admin, [`Asha,${freshEmail()},,thorium,,Morning`]) });

  async function waiting() {
    const q = freshEmail();
    await importRows(cloud, [`Asha,${q},,thorium,,Morning`]);
    return (await admin.get(`/api/staff/access/by-contact?q=${q}`)).body.items.map(({ id, contactKey }) => ({
      id,
      contactKey,
    }));
  }

  return {
    'students.listHolders': { ...group, state: 'waiting' },
    'students.giveProduct': async () => ({
      ...group,
      userId: (await cloud.newUser()).id,
      giftId: randomUUID(),
      until: Date.UTC(2090, 0),
    }),
    'students.changeRows': async () => ({ ...changeOf('extend', { days: 7 }), rows: await waiting() }),
    'students.changeGroup': () => ({ ...group, ...changeOf('setEnd', { until: Date.UTC(2090, 0) }) }),
    'students.getGroupChange': async () => {
      const request = changeOf('withdraw');
      await admin.post('/api/staff/access/group-changes', { ...group, ...request });
      return request;
    },
    'students.startImport': uploaded,
    'students.getImport': async () => {
      const { id } = await uploaded();
      await admin.put(`/api/staff/student-imports/${id}`, { dryRun: true });
      return { id };
    },
  };
}
