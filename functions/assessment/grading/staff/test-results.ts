import { ERASED_NAME } from '#shared/accounts/privacy/deletion';
import { hasRole } from '#shared/accounts/roles';
import { toMarks } from '#shared/assessment/grading/marking';
import { testsStaffApi } from '#shared/assessment/tests/staff-api';
import { outcomeOfVerdict, partsOf, tally } from '#shared/assessment/tests/verdicts';
import { findProfiles } from '../../../accounts/account';
import { audit } from '../../../platform/audit';
import { ApiError, NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { writeTable } from '../../../platform/tables/write-table';
import { CANDIDATES_PER_PAGE, findResultsPage, findTestState, loadRanking } from '../../tests';
import { loadPaper } from '../tests/marking';

const LISTED_AT_ONCE = 50;

interface Request {
  id: string;
  rankingId?: string;
  cursor?: string;
}

/** The cursor counts pages of `size`, which divides a stored page. */
async function findResults({ id, rankingId, cursor }: Request, size: number) {
  const latest = (await findTestState(id)).ranking;
  if (!latest) throw new NotFound('A ranking of that test');
  if (rankingId !== undefined && rankingId !== latest.id)
    throw new ApiError(409, 'ranked_again', 'The candidates have just been ranked again. Please start over.');
  const start = Number(cursor ?? 0) * size;
  const [ranking, stored] = await Promise.all([
    loadRanking(latest.id),
    findResultsPage(latest.id, Math.floor(start / CANDIDATES_PER_PAGE)),
  ]);
  const candidates = stored.slice(start % CANDIDATES_PER_PAGE).slice(0, size);
  const [paper, profiles] = await Promise.all([
    loadPaper(ranking),
    findProfiles(candidates.map(({ userId }) => userId)),
  ]);
  const rows = candidates.map((candidate, at) => {
    const totals = tally(paper, candidate.verdicts);
    const profile = profiles[at];
    return {
      ...candidate,
      ...totals,
      profile,
      name: profile?.name ?? ERASED_NAME,
      marks: toMarks(totals.parts),
    };
  });
  return { paper, rows, cursor: start + size < ranking.candidates ? String(start / size + 1) : undefined };
}

export const listResults = handle(testsStaffApi.listResults, async ({ input }) => {
  const { rows, cursor } = await findResults(input, LISTED_AT_ONCE);
  return { items: rows, cursor };
});

export const exportResults = handle(testsStaffApi.exportResults, async ({ user, input }) => {
  const { paper, rows, cursor } = await findResults(input, CANDIDATES_PER_PAGE);
  const isFirst = !Number(input.cursor ?? 0);
  if (isFirst) await transact([audit({ actor: user.id, action: 'test.export', subject: input.id })]);
  const table = rows.map(({ verdicts, profile, ...row }) => ({
    Rank: row.rank,
    Name: row.name,
    'Student id': row.userId,
    ...(hasRole(user.roles, 'support') && { 'E-mail': profile?.email ?? '', Phone: profile?.phone ?? '' }),
    Marks: row.marks,
    Percentile: row.percentile,
    Right: row.right,
    'Partly right': row.partial,
    Wrong: row.wrong,
    Left: row.left,
    'Lost to negative marks': toMarks(row.lost),
    Minutes: Math.round(row.seconds / 6) / 10,
    ...Object.fromEntries(
      paper.sections.map(({ name, start, questionCount }) => {
        const places = Array.from({ length: questionCount }, (_, at) => start + at);
        return [`Marks in ${name}`, toMarks(tally(paper, verdicts, places).parts)];
      }),
    ),
    ...Object.fromEntries(
      paper.questions.map(({ worth }, place) => {
        const verdict = verdicts.charAt(place);
        const isBlank = outcomeOfVerdict(verdict) === 'left';
        return [`Q${place + 1}`, isBlank ? undefined : toMarks(partsOf(verdict, worth))];
      }),
    ),
  }));
  return { csv: writeTable(table, { header: isFirst }), cursor };
});
