import pMap from 'p-map';
import { analyseAnswers, type AnswerGroup, groupOf } from '#shared/assessment/grading/item-analysis';
import { gradingStaffApi } from '#shared/assessment/grading/staff-api';
import { handle } from '../../../platform/http/handle';
import { findPracticeAnswers, findRecords, getVersions, type LibraryRecord } from '../../library';
import { correctQuestion } from '../correct-question';
import { measureAssessment } from './measure';
import { countUnpublished } from './preview-regrade';

/** Each costs reading up to a thousand attempts. */
const MAX_ASSESSMENTS_MEASURED = 20;

const analyseEach = (answers: Iterable<[string, AnswerGroup[]]>) =>
  Object.fromEntries(
    [...answers].flatMap(([id, groups]) => (groups.length > 0 ? [[id, analyseAnswers(groups)]] : [])),
  );

export const getStatistics = handle(gradingStaffApi.getStatistics, async ({ input: { bankId } }) => {
  const measured = await measureAssessment(bankId);
  if (!measured) return { attemptCount: 0, questions: {}, outdatedCount: 0, unpublishedCount: 0 };
  const unpublishedCount = await countUnpublished(bankId, measured.published);
  return { ...measured, questions: analyseEach(measured.answers), unpublishedCount };
});

/** Practice answers, each judged by the question's latest key whichever version it was given to. */
async function measurePractice(records: LibraryRecord[]) {
  const counted = await findPracticeAnswers(records.map(({ id }) => id));
  const practised = records
    .map((record, at) => ({ ...record, answers: counted[at] ?? [] }))
    .filter(({ answers }) => answers.length > 0);
  const versions = await getVersions(
    practised.flatMap(({ id, version, answers }) => [
      { id, version },
      ...answers.map((each) => ({ id, version: each.version })),
    ]),
  );
  const contents = new Map(versions.map(({ id, version, content }) => [`${id} ${version}`, content]));
  return new Map(
    practised.map(({ id, version, answers }) => {
      const latest = contents.get(`${id} ${version}`);
      const groups = answers.flatMap((each) => {
        const asked = contents.get(`${id} ${each.version}`);
        return asked && latest ? groupOf(correctQuestion(asked, latest) ?? asked, each.answer, each) : [];
      });
      return [id, groups];
    }),
  );
}

export const getQuestionStatistics = handle(gradingStaffApi.getQuestionStatistics, async ({ input }) => {
  const ids = new Set(input.ids);
  const records = (await findRecords([...ids])).filter((record) => !!record);
  const bankIds = [...new Set(records.flatMap(({ uses }) => uses))].slice(0, MAX_ASSESSMENTS_MEASURED);
  const [practice, assessments] = await Promise.all([
    measurePractice(records),
    pMap(bankIds, async (bankId) => (await measureAssessment(bankId, (id) => ids.has(id)))?.answers, {
      concurrency: 4,
    }),
  ]);
  const sources = [practice, ...assessments];
  return {
    questions: analyseEach([...ids].map((id) => [id, sources.flatMap((answers) => answers?.get(id) ?? [])])),
  };
});
