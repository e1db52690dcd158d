import { studioBanksApi } from '#shared/content/authoring/banks-api';
import { MAX_QUESTION_PICTURES } from '#shared/content/media/uploads';
import { questionIdentity, type Question, questionFingerprint } from '../../../assessment/questions';
import { findingAbout } from '../../../assessment/questions/formats';
import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import {
  resolveQuestionChapter,
  type LoadedDraftBank,
  editBank,
  EditConflict,
  getBank,
  requireItem,
  nameKey,
} from '../../authoring';
import { quizOf } from '../../catalog';
import { listFinishedUploads, storeFigures, uploadedSource } from '../../media';
import { toStoredQuestions } from '../carry-over';
import type { DraftBank } from '../draft';
import { readBank, warnOfShuffling } from '../read/banks';
import { Findings, inFileOrder } from '../read/findings';
import { storePreview } from './preview';

function assignChapters(
  read: DraftBank,
  { course, questions }: LoadedDraftBank,
  bankId: string,
  findings: Findings,
) {
  const idOf = (chapter = '') => course.chapters.find(({ name }) => nameKey(name) === nameKey(chapter))?.id;
  const unknown =
    bankId === course.id ? read.questions.filter(({ chapter }) => chapter && !idOf(chapter)) : [];
  const problems = unknown.map((each) =>
    findingAbout(each, `The course has no chapter ${quoted(each.chapter ?? '')}.`),
  );
  findings.add(read.file, { problems });
  return toStoredQuestions(read, questions, (chapter) =>
    resolveQuestionChapter(course, bankId, idOf(chapter)),
  );
}

const shufflesOptions = ({ course }: LoadedDraftBank, bankId: string) =>
  (bankId === course.id ? course.certification : quizOf(requireItem(course, bankId))?.settings)
    ?.shuffleOptions;

function compareQuestions(present: Question[], arriving: Question[]) {
  const stamps = new Map(
    present.map((question) => [questionIdentity(question), questionFingerprint(question)]),
  );
  const known = arriving.filter((question) => stamps.has(questionIdentity(question)));
  const unchanged = known.filter(
    (question) => stamps.get(questionIdentity(question)) === questionFingerprint(question),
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
    const { bankId, path, dryRun, replace } = input;
    const [bank, uploads] = await Promise.all([getBank(bankId), listFinishedUploads(input.batch)]);
    if (uploads.length > MAX_QUESTION_PICTURES + 1)
      throw new InvalidInput(`Choose at most ${MAX_QUESTION_PICTURES} pictures with one file of questions.`);

    const [source, findings] = [uploadedSource(uploads, { flat: true }), new Findings()];
    const seen: DraftBank[] = [];
    const read = await readBank({ source, findings, onQuestions: (file) => seen.push(file) }, path, {});
    const pictureCount = seen[0]?.figures.length ?? 0;
    if (pictureCount > MAX_QUESTION_PICTURES) {
      throw new InvalidInput(
        `The file has ${pictureCount} pictures, and the limit here is ${MAX_QUESTION_PICTURES}. Split it, or import it in a course folder.`,
      );
    }
    const arriving = read ? assignChapters(read, bank, bankId, findings) : [];
    if (read && shufflesOptions(bank, bankId)) warnOfShuffling({ source, findings }, read);
    if (dryRun) await storePreview(input.batch, source, seen, findings);
    if (read && !dryRun && findings.problems.length === 0) {
      await storeFigures(source, read.figures);
      await editBank(bankId, { actor: user.id, action: 'question.import' }, (current) => {
        const { version, questions } = current;
        if (version !== (input.version ?? version))
          throw new EditConflict(
            'Someone else has changed this bank since the preview. Look it over, and try again.',
          );
        const all = [...(replace ? [] : questions), ...assignChapters(read, current, bankId, findings)];
        return [...new Map(all.map((question) => [questionIdentity(question), question])).values()];
      });
    }
    return {
      version: bank.version,
      ...compareQuestions(bank.questions, arriving),
      problems: inFileOrder(findings.problems),
      warnings: inFileOrder(findings.warnings),
    };
  },
);
