import pMap from 'p-map';
import type { StudentImportReport, StudentImportRequest } from '#shared/accounts/people/students-api';
import { chunk } from '#shared/chunk';
import { pluralize } from '#shared/pluralize';
import {
  type Admission,
  claimForOwners,
  grantIdOf,
  type PlannedAdmission,
  planImports,
} from '../../../commerce/entitlements';
import { audit } from '../../../platform/audit';
import { now } from '../../../platform/runtime';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { grantFields, listGivable } from '../givable';
import { startInvitations } from '../holders/start-invitations';
import { putBatchLabel } from '../store';
import type { StudentRow } from './identify';
import { readStudentSheet } from './read-sheet';

/** A transaction holds 100 items, and an unclaimed row writes or removes at most three. */
const ROWS_PER_COMMIT = 33;
const COMMITS_AT_ONCE = 4;
const ROWS_PER_STEP = 3 * COMMITS_AT_ONCE * ROWS_PER_COMMIT;

type Counts = Pick<StudentImportReport, 'added' | 'updated' | 'unchanged' | 'invited'>;

/** How far an import has come. */
export interface Checkpoint {
  done: number;
  total: number;
  counts: Counts;
}

interface Options extends StudentImportRequest {
  actor: string;
  /** For another academy's export: the id here of each of its courses, or an empty one if it is not here. */
  movedIds?: Map<string, string>;
  resumeFrom?: Checkpoint;
  /** It may throw to stop the import, which can then be resumed. */
  onProgress: (checkpoint: Checkpoint) => unknown;
}

const NO_COUNTS: Counts = { added: 0, updated: 0, unchanged: 0, invited: 0 };

export const refusedImport = (message: string): StudentImportReport => ({
  ...NO_COUNTS,
  duplicates: 0,
  problems: [{ line: 1, message }],
  warnings: [],
});

function toAdmission(row: StudentRow, invite?: boolean): Admission {
  const { name, email, phone, product, until, isEndImplied, batch } = row;
  const given = product ? grantFields(product) : { productId: '', productName: '', courseIds: [] };
  const id = grantIdOf('import', given.productId);
  return {
    name,
    email,
    phone,
    isEndImplied,
    invite,
    grant: { ...given, id, source: 'import', until, batch },
  };
}

/** Commits together the rows that touch nothing but their own invitation, and returns the others. */
async function commitIndependent(admissions: Admission[]) {
  const planned = await planImports(admissions);
  const committed: PlannedAdmission[] = [];
  const others: Admission[] = [];
  const touched = new Set<string>();
  for (const [at, plan] of planned.entries()) {
    const keys = plan.invitation.contactKeys.map((key) => `${key} ${plan.invitation.id}`);
    const isShared = !!plan.invitation.claimedBy || keys.some((key) => touched.has(key));
    if (admissions.length > 1 && plan.writes.length > 0 && isShared) others.push(admissions[at] as Admission);
    else committed.push(plan);
    for (const key of keys) touched.add(key);
  }
  const writes = committed.flatMap((plan) => plan.writes);
  if (writes.length > 0) await transact(writes);
  return { committed, others };
}

async function commit(admissions: Admission[]): Promise<PlannedAdmission[]> {
  const { committed, others } = await retryOnStaleRead(() => commitIndependent(admissions));
  await claimForOwners(committed.map(({ invitation }) => invitation));
  for (const admission of others) committed.push(...(await commit([admission])));
  return committed;
}

async function recordImport(students: StudentRow[], actor: string) {
  const batches = new Map(
    students.map(({ product, batch = '' }) => [
      `${product?.id} ${batch}`,
      { productId: product?.id ?? '', batch },
    ]),
  );
  await transact([audit({ actor, action: 'students.import', subject: pluralize(students.length, 'row') })]);
  await pMap(batches.values(), (each) => transact([putBatchLabel(each)]), { concurrency: 10 });
}

/** A row with a problem is left out, and the others are imported. An import that is cut short is finished by running it again. */
export async function importStudents(
  bytes: Uint8Array,
  { dryRun, invite, dates, actor, movedIds, resumeFrom, onProgress }: Options,
): Promise<StudentImportReport> {
  const { students, ...findings } = await readStudentSheet(
    bytes,
    await listGivable(),
    now(),
    dates,
    movedIds,
  );
  const total = students.length;
  // The sheet reads differently if a product has been renamed since.
  const start = resumeFrom?.total === total ? resumeFrom : { done: 0, counts: NO_COUNTS };
  const counts = { ...start.counts };
  if (!dryRun && total > 0 && start.done === 0) await recordImport(students, actor);

  for (let done = start.done; done < total;) {
    const admissions = students.slice(done, done + ROWS_PER_STEP).map((row) => toAdmission(row, invite));
    const planned = await pMap(chunk(admissions, ROWS_PER_COMMIT), dryRun ? planImports : commit, {
      concurrency: COMMITS_AT_ONCE,
    });
    for (const { outcome, isInvited } of planned.flat()) {
      counts[outcome]++;
      if (isInvited) counts.invited++;
    }
    done += admissions.length;
    await onProgress({ done, total, counts });
  }
  if (!dryRun && invite) await transact(startInvitations());
  return { ...counts, ...findings };
}
