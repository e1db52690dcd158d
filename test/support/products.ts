import { randomBytes, randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { publishSample } from './courses';

export const YEAR = { kind: 'months', months: 12 };

/** Adds a product, or changes one that has been saved `revision` times. Returns its id. */
export async function saveProduct(cloud, { id = `bundle${randomBytes(5).toString('hex')}`, ...terms }) {
  const admin = await cloud.newUser({ roles: ['admin'] });
  const product = {
    name: `Bundle ${id}`,
    courseIds: [id],
    price: 100_000,
    validity: YEAR,
    onSale: true,
    revision: 0,
  };
  const { body } = await admin.put(`/api/staff/selling/products/${id}`, { ...product, ...terms });
  expect(body).toEqual({});
  return id;
}

/** Publishes a course whose lecture `_2_1` is paid, and puts it on sale for ₹1,000 and a year. Returns its id. */
export async function sellCourse(cloud, { outsideFuel, ...terms } = {}) {
  const { id } = await publishSample(cloud, (course) => ({ ...course, outsideFuel }));
  return saveProduct(cloud, { id, ...terms });
}

export const openPaid = (student, courseId) => student.post(`/api/learning/items/${courseId}_2_1/open`);

/** Those of these courses whose paid lecture the student can open. */
export async function opened(student, courseIds) {
  const replies = await Promise.all(courseIds.map((id) => openPaid(student, id)));
  return courseIds.filter((_, at) => replies[at].status === 200);
}

/** The input for a college's bank transfer of ₹1,00,000 and GST. */
export const offlineSale = (cloud, productId, changes = {}) => ({
  requestId: randomUUID(),
  productId,
  seats: 60,
  amount: 10_000_000,
  validity: YEAR,
  buyer: {
    name: 'Example College (fictional)',
    address: '1 College Road',
    city: 'Pune',
    state: 'Maharashtra',
    pincode: '411001',
    email: 'accounts@example.com',
    gstin: '27AAPFU0939F1ZV',
  },
  payment: {
    method: 'transfer',
    reference: `UTR${randomBytes(6).toString('hex')}`,
    receivedAt: cloud.clock.now() - 1000,
  },
  ...changes,
});
