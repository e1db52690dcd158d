import { MAX_BANK_QUESTIONS } from '#shared/assessment/library/limits';
import { refersToOptions } from '#shared/assessment/questions/option-order';
import { MAX_PAPER_QUESTIONS } from '#shared/assessment/tests/limits';
import { BANK_TO_TEST_RATIO, MINUTES_PER_QUESTION } from '#shared/content/authoring/limits';
import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { wordingHash } from '../../../assessment/questions';
import {
  BANK_TOO_LARGE,
  exportedSize,
  findingAbout,
  readQuestions,
  type WrittenQuestion,
} from '../../../assessment/questions/formats';
import { quoted } from '../../../platform/file-problems';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { levelsOf, nameKey } from '../../authoring';
import { resolveCoursePath, type FileLocation, readFileWithinLimit, resolveFigures } from '../../media';
import type { DraftBank, DraftCertification, DraftChapter, DraftQuiz } from '../draft';
import type { QuizEntry } from './course-file';
import type { OptionalFileLocation } from './findings';
import type { NamedCourseFile, ReadContext } from './read-context';

/** How `readBank` reads a test's file. */
export const PAPER = { maxQuestions: MAX_PAPER_QUESTIONS, holder: 'test' };

/** Reads a file of questions, keeping the first of any that repeat. Undefined if it has a problem. */
export async function readBank(
  reading: ReadContext,
  written: string,
  at: OptionalFileLocation,
  { maxQuestions = MAX_BANK_QUESTIONS, holder = 'quiz or certification' } = {},
): Promise<DraftBank | undefined> {
  const { source, findings } = reading;
  const read = await findings.attempt(at, async () => {
    const file = resolveCoursePath(written);
    return {
      file,
      ...(await readQuestions(
        await readFileWithinLimit(source, file, UPLOAD_KINDS.questions.maxBytes),
        file,
      )),
    };
  });
  if (!read) return undefined;
  const { file, stated } = read;
  const { questions, figures, problems } = await resolveFigures(source, file, read);

  const distinct = new Map<string, WrittenQuestion>();
  for (const question of questions) {
    const first = distinct.get(wordingHash(question));
    const level = !first || first.level === question.level ? question.level : undefined;
    const examOnly = question.examOnly || (first ?? question).examOnly;
    distinct.set(wordingHash(question), { ...(first ?? question), level, examOnly });
  }
  const bank = { file, questions: [...distinct.values()], figures, stated };
  const excess = bank.questions[maxQuestions];
  if (excess) {
    const message = `The file has ${distinct.size} questions, and the limit is ${maxQuestions} for one ${holder}. Split it, or import it into the library.`;
    problems.push({ line: excess.line, message });
  }
  findings.add(file, read);
  findings.add(file, { problems });
  if (!excess) reading.onQuestions?.({ ...bank, questions });
  // Counting the remaining questions of an invalid file would only add a misleading problem.
  return read.problems.length > 0 || excess ? undefined : bank;
}

/**
 * Lists the questions that shuffling skips, so that the author can look for any that the heuristic missed.
 */
export function warnOfShuffling({ findings }: ReadContext, { file, questions }: DraftBank) {
  const message = 'An option or the solution seems to refer to other options, so these are not shuffled.';
  const referring = questions.filter((question) => !question.keepOrder && refersToOptions(question));
  findings.add(file, { warnings: referring.map((question) => findingAbout(question, message)) });
}

export function refuseExamOnly({ findings }: ReadContext, { file, questions }: DraftBank) {
  const message =
    'The question is marked exam-only, and a quiz shows its answer. Remove the row or the mark.';
  findings.add(file, {
    problems: questions.flatMap((question) => (question.examOnly ? findingAbout(question, message) : [])),
  });
}

/** Only a certification passes `chapters`, since only its export includes chapter names. */
export function checkSize(
  { findings }: ReadContext,
  { file, questions }: DraftBank,
  chapters: DraftChapter[] = [],
) {
  const size = exportedSize(
    questions.map((question) => ({ ...question, chapterId: nameKey(question.chapter ?? '') })),
    chapters.map(({ name }) => ({ id: nameKey(name), name })),
  );
  if (size > MAX_TABLE_BYTES) findings.problems.push({ file, line: 1, message: BANK_TOO_LARGE });
}

export async function readQuiz(
  reading: ReadContext,
  entry: QuizEntry,
  at: FileLocation,
  paid: boolean,
): Promise<DraftQuiz | undefined> {
  const bank = await readBank(reading, entry.file, at);
  if (!bank) return undefined;
  checkSize(reading, bank);
  refuseExamOnly(reading, bank);
  const { name, position, questions, minutes, marking } = entry;
  const settings = { questions, minutes, marking, shuffleOptions: entry.shuffle_options || undefined };
  if (settings.shuffleOptions) warnOfShuffling(reading, bank);
  const levels = levelsOf(bank.questions, settings);
  for (const { level, questionCount } of levels.filter((each) => each.questionCount < (questions ?? 0)))
    reading.findings.warn(at, `Level ${level} has only ${questionCount} questions, so it asks that many.`);
  return { name, position, paid: entry.paid ?? paid, bank, settings };
}

export async function readCertification(
  reading: ReadContext,
  course: NamedCourseFile,
  chapters: DraftChapter[],
): Promise<DraftCertification | undefined> {
  const entry = course.certification;
  if (!entry) return undefined;
  const { problems } = reading.findings;
  const at = (key: string) => ({ file: course.file, line: course.lineOf('certification', key) });
  const { price, questions: questionCount, retake_price: retakePrice = Math.ceil(price / 2) } = entry;
  if (retakePrice > price)
    problems.push({ ...at('retake_price'), message: 'A retake cannot cost more than the first test.' });
  const bank = await readBank(reading, entry.file, at('file'));
  if (!bank) return undefined;
  checkSize(reading, bank, chapters);
  if (entry.shuffle_options) warnOfShuffling(reading, bank);

  if (bank.questions.length < BANK_TO_TEST_RATIO * questionCount) {
    const message = `A test of ${questionCount} questions needs a bank of ${BANK_TO_TEST_RATIO * questionCount}, and ${quoted(bank.file)} has ${bank.questions.length}. Add questions, or shorten the test.`;
    problems.push({ ...at('questions'), message });
  }
  const names = new Set(chapters.map(({ name }) => nameKey(name)));
  const practised = new Set(
    chapters
      .flatMap(({ quiz, tests }) => (quiz ? [quiz, ...tests] : tests))
      .flatMap((each) => each.bank.questions.map(wordingHash)),
  );
  for (const question of bank.questions) {
    const refuse = (message: string) =>
      problems.push({ file: bank.file, ...findingAbout(question, message) });
    if (question.chapter && !names.has(nameKey(question.chapter))) {
      refuse(
        `The course has no chapter ${quoted(question.chapter)}. Check its spelling against the lectures table.`,
      );
    }
    if (practised.has(wordingHash(question)))
      refuse('A quiz or a test has this question too, and shows its answer. Keep it in one of them.');
  }
  const terms = {
    price,
    retakePrice,
    retakeDays: entry.retake_days,
    questionCount,
    minutes: entry.minutes ?? MINUTES_PER_QUESTION * questionCount,
    variant: entry.signatures === 2 ? (1 as const) : (2 as const),
    signatory: entry.signatory,
    shuffleOptions: entry.shuffle_options || undefined,
  };
  return { bank, terms };
}
