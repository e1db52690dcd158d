import pMap from 'p-map';
import { questionTexts } from '#shared/assessment/questions/question';
import { layOutPaper } from '#shared/assessment/tests/paper';
import type { TestSettings } from '#shared/assessment/tests/settings';
import { studioTestsApi } from '#shared/content/authoring/tests-api';
import { isOwnFigure } from '#shared/text/formats';
import { picturesIn } from '#shared/text/pictures';
import { findRenderProblems } from '#shared/text/render-problems';
import { loadLibrary } from '../../../assessment/library';
import type { Question } from '../../../assessment/questions';
import { hasCandidates } from '../../../assessment/tests';
import { contactKeysOf, findOwners } from '../../../commerce/entitlements';
import { NotFound } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { hasFile } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { findInCourse, testOf } from '../../catalog';
import { getBank } from '../banks/bank';
import { findLeakedQuestions } from '../readiness';
import { findPaperProblems, findPaperWarnings } from './check';
import { findLayoutWarnings } from './layout-warnings';
import {
  findCertificationLeak,
  findChangeProblem,
  findClosedWarning,
  findReuseWarnings,
} from './publishable';

const FILES_AT_ONCE = 16;

async function findMissingPictures(questions: Question[]) {
  const addresses = [...new Set(questions.flatMap(questionTexts).flatMap(picturesIn))];
  const isThere = async (address: string) => isOwnFigure(address) && hasFile(address.slice(1));
  const found = await pMap(addresses, isThere, { concurrency: FILES_AT_ONCE });
  return new Set(addresses.filter((_, at) => !found[at]));
}

/** A mistyped contact would otherwise come to light only when its student's time ran out. */
async function findUnknownStudents({ extraTime }: TestSettings) {
  const owners = await findOwners(extraTime.flatMap(({ contact }) => contactKeysOf({ email: contact })));
  return extraTime
    .filter((_, at) => !owners[at])
    .map(
      ({ contact }) =>
        `${quoted(contact)} is given extra time, but no account has it yet. Check its spelling.`,
    );
}

const findDrawingFaults = (question: Question, missing: Set<string>) => [
  ...questionTexts(question).flatMap((text) => [
    ...findRenderProblems(text),
    ...picturesIn(text)
      .filter((address) => missing.has(address))
      .map((address) => `The picture ${quoted(address)} in ${text.name} is not on this site. Add it again.`),
  ]),
  ...findLayoutWarnings(question),
];

export const checkTest = handle(studioTestsApi.checkTest, async ({ input: { id } }) => {
  const [{ course, questions }, library, isStarted] = await Promise.all([
    getBank(id),
    loadLibrary(),
    hasCandidates(id),
  ]);
  const source = findInCourse(course, id, testOf)?.source;
  if (!source) throw new NotFound('That test');
  const { settings, outline } = source;
  const test = { id, source, questions };
  const [missing, changeProblem, ownLeaks, unknownStudents] = await Promise.all([
    findMissingPictures(questions),
    findChangeProblem(test),
    findLeakedQuestions(course, id),
    findUnknownStudents(settings),
  ]);
  const isEmpty = questions.length === 0;
  return {
    outline,
    hasCandidates: isStarted,
    problems: [
      isEmpty && 'It has no questions.',
      ...findPaperProblems(questions, settings),
      findCertificationLeak(test, library, course.id),
      ...ownLeaks,
      changeProblem,
    ].filter((problem) => typeof problem === 'string'),
    warnings: [
      ...(isEmpty ? [] : findPaperWarnings(questions, settings)),
      ...findReuseWarnings(test, library),
      ...unknownStudents,
      ...(isStarted ? [] : findClosedWarning(settings)),
    ],
    drawing: layOutPaper(questions, settings).questions.flatMap(({ question }, at) =>
      [...new Set(findDrawingFaults(question, missing))].map((message) => ({
        questionId: question.id,
        number: at + 1,
        message,
      })),
    ),
  };
});
