import { studioBanksApi } from '#shared/content/authoring/banks-api';
import { MAX_QUESTION_PICTURES } from '#shared/content/media/uploads';
import {
  bankEditsBetween,
  isCertification,
  isTest,
  loadLibrary,
  type Proposal,
} from '../../../assessment/library';
import { type AssessmentQuestion, questionFingerprint } from '../../../assessment/questions';
import { findingAbout } from '../../../assessment/questions/formats';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import {
  resolveQuestionChapter,
  type LoadedDraftBank,
  editBank,
  EditConflict,
  findSecrecyConflict,
  getBank,
  requireItem,
  nameKey,
} from '../../authoring';
import { quizOf } from '../../catalog';
import { listFinishedUploads, storeFigures, uploadedSource } from '../../media';
import { toStoredQuestions } from '../carry-over';
import type { DraftBank } from '../draft';
import { PAPER, readBank, refuseExamOnly, warnOfShuffling } from '../read/banks';
import { Findings, inFileOrder } from '../read/findings';
import type { ReadContext } from '../read/read-context';
import { warnOfLayout } from '../read/tests';
import { examOnlyWarnings, withExamOnlyMarks } from './compose-bank';
import { storePreview } from './preview';

const chapterNamed = ({ course }: LoadedDraftBank, name = '') =>
  course.chapters.find((chapter) => nameKey(chapter.name) === nameKey(name));

function checkFile(reading: ReadContext, read: DraftBank, bank: LoadedDraftBank) {
  const { bankId, course } = bank;
  if (isCertification(bankId)) {
    const problems = read.questions
      .filter(({ chapter }) => chapter && !chapterNamed(bank, chapter))
      .map((each) => findingAbout(each, `The course has no chapter ${quoted(each.chapter ?? '')}.`));
    reading.findings.add(read.file, { problems });
  } else if (isTest(bankId)) warnOfLayout(reading, read);
  else refuseExamOnly(reading, read);
  const settings = isCertification(bankId)
    ? course.certification
    : quizOf(requireItem(course, bankId))?.settings;
  if (settings?.shuffleOptions) warnOfShuffling(reading, read);
}

async function convertFor(bank: LoadedDraftBank, read: DraftBank, accepts: (proposal: Proposal) => boolean) {
  const { bankId, course, questions: present } = bank;
  const library = await loadLibrary();
  const chapterIdOf = (name?: string) => resolveQuestionChapter(course, bankId, chapterNamed(bank, name)?.id);
  const converted = toStoredQuestions(read, { library, present, chapterIdOf, accepts });
  const listed = new Set(present.map(({ id }) => id));
  const problems = read.questions.flatMap((written, at) => {
    const id = converted.questions[at]?.id ?? '';
    const conflict = !listed.has(id) && findSecrecyConflict(bankId, library.rows.get(id));
    return conflict ? { file: read.file, ...findingAbout(written, conflict) } : [];
  });
  return {
    ...converted,
    library,
    problems,
    warnings: examOnlyWarnings(read, converted.questions, library, bankId),
  };
}

/** A file that has all of a test's questions gives the paper its order. Any other adds to the paper. */
function merge(
  { bankId, questions: present }: LoadedDraftBank,
  arriving: AssessmentQuestion[],
  replace: boolean,
) {
  const isWhole = replace || (isTest(bankId) && compareQuestions(present, arriving).others === 0);
  const all = [...(isWhole ? [] : present), ...arriving];
  return {
    questions: [...new Map(all.map((question) => [question.id, question])).values()],
    ordersSections: isWhole,
  };
}

function compareQuestions(present: AssessmentQuestion[], arriving: AssessmentQuestion[]) {
  const stamps = new Map(present.map((question) => [question.id, questionFingerprint(question)]));
  const known = arriving.filter(({ id }) => stamps.has(id));
  const unchanged = known.filter(
    (question) => stamps.get(question.id) === questionFingerprint(question),
  ).length;
  return {
    added: arriving.length - known.length,
    updated: known.length - unchanged,
    unchanged,
    others: present.length - known.length,
  };
}

export const importQuestions = handleWithFileErrors(
  studioBanksApi.importQuestions,
  async ({ user, input }) => {
    const { bankId, path, dryRun, replace, corrections } = input;
    const [bank, uploads] = await Promise.all([getBank(bankId), listFinishedUploads(input.batch)]);
    if (uploads.length > MAX_QUESTION_PICTURES + 1)
      throw new InvalidInput(`Choose at most ${MAX_QUESTION_PICTURES} pictures with one file of questions.`);

    const [source, findings] = [uploadedSource(uploads, { flat: true }), new Findings()];
    const seen: DraftBank[] = [];
    const read = await readBank(
      { source, findings, onQuestions: (file) => seen.push(file) },
      path,
      {},
      isTest(bankId) ? PAPER : {},
    );
    const pictureCount = seen[0]?.figures.length ?? 0;
    if (pictureCount > MAX_QUESTION_PICTURES) {
      throw new InvalidInput(
        `The file has ${pictureCount} pictures, and the limit here is ${MAX_QUESTION_PICTURES}. Split it, or import it in a course folder.`,
      );
    }
    if (read) checkFile({ source, findings }, read, bank);
    const accepts = ({ id, isLikely }: Proposal) => corrections?.includes(id) ?? (replace && isLikely);
    const {
      questions: arriving = [],
      matches = [],
      problems = [],
      warnings = [],
    } = read ? await convertFor(bank, read, accepts) : {};
    findings.problems.push(...problems);
    findings.warnings.push(...warnings);
    if (dryRun) await storePreview(input.batch, source, seen, findings);
    if (read && !dryRun && findings.problems.length === 0) {
      await storeFigures(source, read.figures);
      await editBank(bankId, { actor: user.id, action: 'question.import' }, async (current) => {
        if (current.version !== (input.version ?? current.version))
          throw new EditConflict(
            'Someone else has changed this bank since the preview. Look it over, and try again.',
          );
        const { questions, library } = await convertFor(current, read, accepts);
        const merged = merge(current, questions, replace);
        const edits = bankEditsBetween(current.questions, merged.questions);
        return {
          ...merged,
          edits: isTest(bankId) ? withExamOnlyMarks(edits, read, questions, library) : edits,
        };
      });
    }
    return {
      version: bank.version,
      ...compareQuestions(bank.questions, arriving),
      matches,
      problems: inFileOrder(findings.problems),
      warnings: inFileOrder(findings.warnings),
    };
  },
);
