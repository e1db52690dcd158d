/** The tables about people. docs/operator/export.md describes their columns. */
import pMap from 'p-map';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { istTime } from '#shared/finance/periods';
import { groupBy } from '#shared/group-by';
import { istDay } from '#shared/time';
import { yesOrNo } from '#shared/yes-or-no';
import { findNewestProfiles, type Profile } from '../../accounts/account';
import { findCertificatesOf } from '../../assessment/certificates';
import { findAttemptsOf, totalsOf } from '../../assessment/grading';
import { getCoinBalance } from '../../commerce/coins';
import { endOf, type Entitlement, type Invitation, listEntitlements } from '../../commerce/entitlements';
import { listProgress } from '../../learning/items';
import { findAccessOf, findFuel } from '../../platform/caller';
import { now } from '../../platform/runtime';
import { pagesOf } from '../../platform/table';
import { loadProductCells, type ProductCells } from './product-cells';
import { findUnclaimed } from './unclaimed';

export interface Table {
  columns: string[];
  findPage: (cursor?: string) => Promise<{ items: object[]; cursor?: string }>;
}

const ACCOUNTS_PER_PAGE = 200;

const expiryCell = (until: number) => (until >= FOR_LIFE ? 'lifetime' : istDay(until - 1));

const perAccount =
  (rowsOf: (profile: Profile) => Promise<object[]>): Table['findPage'] =>
  async (from) => {
    const { items, cursor } = await findNewestProfiles({ cursor: from, limit: ACCOUNTS_PER_PAGE });
    const rows = await pMap(
      items,
      async (profile) => (await rowsOf(profile)).map((row) => ({ account: profile.id, ...row })),
      { concurrency: 20 },
    );
    return { items: rows.flat(), cursor };
  };

const latestOf = (held: Entitlement[]) => held.reduce((a, b) => (endOf(b) > endOf(a) ? b : a));

/** Only what still runs: a last day cannot say that access was withdrawn this morning. */
async function studentRows({ id, name, email, phone }: Profile, { cellOf, fuelCellOf, idsOf }: ProductCells) {
  if (!email && !phone) return [];
  const [entitlements, fuel] = await Promise.all([listEntitlements(id), findFuel(id)]);
  const batchOf = (held: Entitlement[]) => held.findLast(({ batch }) => batch)?.batch;
  const running = entitlements.filter((each) => each.productId && !each.isFuel && endOf(each) > now());
  const parts = running.flatMap((each) => idsOf(each).map((productId) => ({ ...each, productId })));
  const rows = [...groupBy(parts, ({ productId }) => productId)].map(([productId, held]) => ({
    product: cellOf(productId),
    expires: expiryCell(endOf(latestOf(held))),
    batch: batchOf(held),
  }));
  if (isFuelActive(fuel, now())) {
    const batch = batchOf(entitlements.filter(({ isFuel }) => isFuel));
    rows.push({ product: fuelCellOf(fuel.plan), expires: expiryCell(fuel.expiresAt), batch });
  }
  return (rows.length > 0 ? rows : [{ batch: batchOf(entitlements) }]).map((row) => ({
    name,
    email,
    phone,
    ...row,
  }));
}

function unclaimedRows(invitation: Invitation, { cellOf, fuelCellOf, idsOf }: ProductCells) {
  const { name, email, phone, batch, productId, isFuel, until, isWithdrawn } = invitation;
  const person = { name, email, phone, batch };
  const products = isFuel ? [fuelCellOf(productId)] : idsOf(invitation).map(cellOf);
  if (isWithdrawn || until <= now() || products.length === 0) return [person];
  return products.map((product) => ({ ...person, product, expires: expiryCell(until) }));
}

const UNCLAIMED = 'unclaimed ';

/** Those with an account, and then those who have yet to claim their access. */
async function findStudents(from?: string) {
  const cells = await loadProductCells();
  if (!from?.startsWith(UNCLAIMED)) {
    const { items, cursor = UNCLAIMED } = await perAccount((profile) => studentRows(profile, cells))(from);
    return { items, cursor };
  }
  const { items, cursor } = await findUnclaimed(from.slice(UNCLAIMED.length) || undefined);
  return {
    items: items.flatMap((each) => unclaimedRows(each, cells)),
    cursor: cursor && UNCLAIMED + cursor,
  };
}

async function accountRows({ id, name, email, phone, createdAt }: Profile) {
  const [accessOf, coins] = await Promise.all([findAccessOf([id]), getCoinBalance(id)]);
  const { roles, suspended, fuel } = accessOf(id);
  return [
    {
      name,
      email,
      phone,
      joined: istTime(createdAt),
      roles: [...roles].join(' '),
      suspended: yesOrNo(!!suspended),
      coins,
      fuel_plan: fuel?.plan,
      fuel_ends: fuel && istTime(fuel.expiresAt),
    },
  ];
}

const entitlementRows = async ({ id }: Profile) =>
  (await listEntitlements(id))
    .filter(({ productId }) => productId)
    .map(({ id: entitlement, source, productId, productName, courseIds, from, until, withdrawn, batch }) => ({
      entitlement,
      source,
      product: productId,
      product_name: productName,
      courses: courseIds.join(' '),
      starts: istTime(from),
      ends: until >= FOR_LIFE ? 'lifetime' : istTime(until),
      withdrawn: withdrawn && istTime(withdrawn.at),
      batch,
    }));

const progressRows = async ({ id }: Profile) =>
  (await listProgress(id)).map(({ courseId, completed = [], lastLectureId, lastWatchedAt }) => ({
    course: courseId,
    completed: [...completed].toSorted().join(' '),
    last_lecture: lastLectureId,
    last_watched: lastWatchedAt && istTime(lastWatchedAt),
  }));

async function markRows({ id }: Profile) {
  const attempts = [];
  for await (const page of pagesOf((cursor) => findAttemptsOf(id, cursor))) attempts.push(...page);
  return attempts.map((attempt) => {
    const { marks, maxMarks, right, wrong, left, submittedAt } = totalsOf(attempt.graded);
    return {
      attempt: attempt.id,
      course: attempt.course.id,
      kind:
        attempt.kind === 'test' && attempt.test.mode !== 'counted'
          ? `test ${attempt.test.mode}`
          : attempt.kind,
      title: attempt.title,
      level: attempt.kind === 'quiz' ? attempt.quiz.level : undefined,
      started: istTime(attempt.startedAt),
      submitted: istTime(submittedAt),
      marks,
      max_marks: maxMarks,
      right,
      wrong,
      unanswered: left,
      voided: attempt.voidedAt && istTime(attempt.voidedAt),
    };
  });
}

const certificateRows = async ({ id }: Profile) =>
  (await findCertificatesOf(id)).map(({ publicId, holder, courseName, grade, issuedAt, status }) => ({
    certificate: publicId,
    holder,
    course_name: courseName,
    grade,
    issued: istTime(issuedAt),
    status,
  }));

const tableOf = (columns: string, findPage: Table['findPage']): Table => ({
  columns: columns.split(' '),
  findPage,
});

export const TABLES: Record<string, Table> = {
  students: tableOf('name email phone product expires batch', findStudents),
  accounts: tableOf(
    'account name email phone joined roles suspended coins fuel_plan fuel_ends',
    perAccount(accountRows),
  ),
  entitlements: tableOf(
    'account entitlement source product product_name courses starts ends withdrawn batch',
    perAccount(entitlementRows),
  ),
  progress: tableOf('account course completed last_lecture last_watched', perAccount(progressRows)),
  marks: tableOf(
    'account attempt course kind title level started submitted marks max_marks right wrong unanswered voided',
    perAccount(markRows),
  ),
  certificates: tableOf(
    'account certificate holder course_name grade issued status',
    perAccount(certificateRows),
  ),
};
