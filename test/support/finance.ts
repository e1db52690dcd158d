import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { periodOf } from '#shared/finance/periods';

export const FINANCE = '/api/staff/finance';

/** A member of finance, whose helpers each expect to succeed. Log in again after moving the clock. */
export async function newClerk(cloud) {
  const clerk = await cloud.newUser({ name: 'Test Clerk', roles: ['finance'] });
  async function ok(method, path, input = {}) {
    const query = method === 'GET' ? `?${new URLSearchParams(input).toString()}` : '';
    const { status, body } = await clerk.send(
      method,
      FINANCE + path + query,
      method === 'GET' ? undefined : input,
    );
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  async function all(path, query) {
    const { items, cursor } = await ok('GET', path, query);
    return cursor ? [...items, ...(await all(path, { ...query, cursor }))] : items;
  }

  return {
    ...clerk,
    ok,
    all,
    refund: (paymentId, amount, requestId = randomUUID()) =>
      clerk.post(`${FINANCE}/payments/${paymentId}/refunds`, { amount, requestId, reason: 'Asked for it' }),
    grant: (paymentId) => clerk.post(`${FINANCE}/payments/${paymentId}/grant`, { reason: 'Paid for it' }),
    timeline: (id) => ok('GET', `/timelines/${id}`),
    report: (month) => ok('GET', `/months/${month}/report`),
    differences: (month, filter = {}) => all('/differences', { ...periodOf(month), ...filter }),

    /** Resolves each open difference with a note, or refunds it where a student is owed the money. */
    async settleDifferences(month) {
      for (const { id, paymentId, amount } of await this.differences(month, { status: 'open' })) {
        const { status } = await clerk.post(`${FINANCE}/differences/resolve`, { id, note: 'Noted' });
        if (status !== 200) expect((await this.refund(paymentId, amount)).status).toBe(200);
      }
      await cloud.functions.idle();
    },

    async reconcile(month, source = 'api') {
      await ok('POST', '/reconciliation', { ...periodOf(month), source });
      await cloud.functions.idle();
      return (await ok('GET', '/reconciliation', periodOf(month))).run;
    },

    async upload(content, name = 'settlements.csv') {
      const file = new Blob([content]);
      const { fileId, url, fields } = await ok('POST', '/uploads/form', { size: file.size });
      const body = new FormData();
      for (const [field, value] of Object.entries({ ...fields, file })) body.append(field, value);
      expect((await fetch(url, { method: 'POST', body })).ok).toBe(true);
      return ok('POST', '/uploads', { fileId, name });
    },

    async download(month, kind) {
      const { id } = await ok('POST', '/exports', { month, kind });
      await cloud.functions.idle();
      const { state, url } = await ok('GET', `/exports/${id}`);
      expect(state).toBe('done');
      return new Uint8Array(await (await fetch(url)).arrayBuffer());
    },
  };
}

export const sandboxExport = async (cloud, month, layout = 'dashboard') =>
  (await fetch(`${cloud.url}/local/razorpay/settlements.csv?month=${month}&layout=${layout}`)).text();

export const rowsOf = (bytes) => parse(strFromU8(bytes), { columns: true, bom: true });

/** In paise. */
export const columnSum = (rows, column) => rows.reduce((sum, row) => sum + Math.round(100 * row[column]), 0);

export const sheetsOf = (zip) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([name, bytes]) => [name.replace('.csv', ''), rowsOf(bytes)]),
  );

/** The taxable value that the return's sheets declare: invoices less credit notes. */
export function declared(sheets) {
  const taxable = (...names) =>
    columnSum(
      names.flatMap((name) => sheets[name]),
      'Taxable Value',
    );
  return taxable('b2b', 'b2cl', 'b2cs', 'exp') - taxable('cdnr', 'cdnur');
}

/** What a statement leaves unexplained, which has to be nothing. */
export const gapIn = (s) =>
  s.gross -
  s.refunds -
  s.disputes -
  s.fees -
  s.tax +
  s.adjustments -
  s.paypal +
  s.broughtForward -
  (s.transferred + s.short + s.onHold + s.inTransit);

export const keysOfDifferences = (differences) =>
  differences.map(({ kind, subject }) => `${kind} ${subject}`).toSorted();
