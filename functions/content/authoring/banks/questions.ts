import type { SaveAs } from '#shared/assessment/questions/edited-question';
import { studioBanksApi } from '#shared/content/authoring/banks-api';
import {
  bankEditsBetween,
  enqueueCorrections,
  isExamOnly,
  isNear,
  type Library,
  type LibraryRow,
  loadLibrary,
  newQuestionId,
  planChanges,
  planPassage,
  rowsOnPassage,
  updateLibrary,
  withLabels,
  withPassage,
  wordingLookup,
  wordingOf,
  wordsOf,
} from '../../../assessment/library';
import {
  type AssessmentQuestion,
  passageKeyOf,
  type Question,
  questionFingerprint,
  wordingHash,
} from '../../../assessment/questions';
import { readEditedQuestion } from '../../../assessment/questions/formats';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { figureKey, readPicture, storeFigure } from '../../media';
import { EditConflict, Refused } from '../editing';
import { getUploaded } from '../files/attach-file';
import { resolveQuestionChapter, getBank } from './bank';
import { editBank } from './edit-bank';

/** Small enough that a page of maximum-length questions fits in one response. */
const PAGE_SIZE = 150;

const asShown = (question: AssessmentQuestion, { rows }: Library) =>
  withLabels(question, rows.get(question.id));

export const listQuestions = handle(studioBanksApi.listQuestions, async ({ input: { bankId, cursor } }) => {
  const [{ version, questions }, library] = await Promise.all([getBank(bankId), loadLibrary()]);
  // The pagination cursor includes the bank version, so that all pages come from the same version.
  const [, listed, skipped] = /^(\w+)\.(\d+)$/.exec(cursor ?? `${version}.0`) ?? [];
  if (!listed) throw new InvalidInput('cursor: Not a cursor of this list');
  if (listed !== version) throw new EditConflict('The bank has just changed. Load it again.');
  const end = Number(skipped) + PAGE_SIZE;
  return {
    items: questions.slice(Number(skipped), end).map((question) => {
      const [shown, row] = [asShown(question, library), library.rows.get(question.id)];
      const otherUses = row?.uses.filter((id) => id !== bankId).length ?? 0;
      return { ...shown, stamp: questionFingerprint(shown), examOnly: !!row && isExamOnly(row), otherUses };
    }),
    cursor: end < questions.length ? `${version}.${end}` : undefined,
  };
});

function findByStamp(questions: AssessmentQuestion[], stamp: string, library: Library) {
  const shown = questions.map((question) => asShown(question, library));
  const place = shown.findIndex((question) => questionFingerprint(question) === stamp);
  if (place < 0)
    throw new EditConflict('Someone else has changed or removed this question since you opened it.');
  return { place, was: shown[place] };
}

/** A question that reads as one in the library does is that question. */
function idOfAdded(question: Question, others: AssessmentQuestion[], library: Library) {
  const isListed = (id: string) => others.some((other) => other.id === id);
  const row = library.rows.get(wordingLookup(library)(question) ?? '');
  if (row && wordingOf(row) === wordingHash(question) && !isListed(row.id)) return row.id;
  return newQuestionId(question, (id) => library.rows.has(id) || isListed(id));
}

function isCorrection(was: Question, question: Question, as?: SaveAs) {
  if (as === 'new' && wordingHash(was) === wordingHash(question))
    throw new Refused('A new question needs a text or options of its own. Save this as a correction.');
  return as ? as === 'correction' : isNear(wordsOf(was), wordsOf(question));
}

/** A corrected passage is corrected for its whole group: the bank's questions, and the library's others. */
async function correctPassage(
  questions: AssessmentQuestion[],
  was: Question,
  read: Question,
  library: Library,
) {
  const isChanged =
    was.passage !== read.passage ||
    was.passageFormat !== read.passageFormat ||
    was.translation?.passage !== read.translation?.passage;
  const group = isChanged ? rowsOnPassage(library, passageKeyOf(was), read) : [];
  const elsewhere = group.filter((row) => !questions.some(({ id }) => id === row.id));
  // Refuses a passage that is too long for one of them, before anything is saved.
  await planChanges(elsewhere, planPassage(read));
  const isInGroup = ({ passage }: Question) => group.length > 0 && passage === was.passage;
  return { listed: questions.map((each) => (isInGroup(each) ? withPassage(each, read) : each)), elsewhere };
}

export const saveQuestion = handleWithFileErrors(studioBanksApi.saveQuestion, async ({ user, input }) => {
  const { bankId, replaces, as } = input;
  const read = readEditedQuestion(input.question);
  const action = replaces ? 'question.edit' : 'question.add';
  let elsewhere: LibraryRow[] = [];
  await editBank(bankId, { actor: user.id, action }, async ({ course, questions }) => {
    const library = await loadLibrary();
    const { place, was } = replaces
      ? findByStamp(questions, replaces, library)
      : { place: questions.length, was: undefined };
    const twin = questions.findIndex((other, at) => at !== place && wordingHash(other) === wordingHash(read));
    if (twin >= 0) throw new Refused(`Question ${twin + 1} of this bank reads the same.`);

    const corrected = was && isCorrection(was, read, as) ? was : undefined;
    const id = corrected?.id ?? idOfAdded(read, questions, library);
    const question = { ...read, id, chapterId: resolveQuestionChapter(course, bankId, read.chapterId) };
    // Labels belong to the library, so changing only those leaves the course nothing to publish.
    const stored = corrected && questions[place];
    const isRelabelled =
      stored && questionFingerprint(withLabels(stored, question)) === questionFingerprint(question);
    const saved = questions.toSpliced(place, 1, isRelabelled ? stored : question);
    const group = corrected && (await correctPassage(saved, corrected, read, library));
    const listed = group?.listed ?? saved;
    elsewhere = group?.elsewhere ?? [];
    return {
      questions: listed,
      edits: [...bankEditsBetween(saved, listed), { id, question, was: corrected }],
    };
  });
  await updateLibrary(elsewhere, {
    actor: user.id,
    plan: planPassage(read),
    extraWrites: enqueueCorrections,
  });
  return {};
});

export const removeQuestion = handle(studioBanksApi.removeQuestion, async ({ user, input }) => {
  await editBank(input.bankId, { actor: user.id, action: 'question.remove' }, async ({ questions }) => ({
    questions: questions.toSpliced(findByStamp(questions, input.stamp, await loadLibrary()).place, 1),
  }));
  return {};
});

export const addFigure = handleWithFileErrors(studioBanksApi.addFigure, async ({ input }) => {
  const { source } = await getUploaded(input);
  const key = figureKey(await readPicture(source, input.path));
  await storeFigure(source, { path: input.path, key });
  return { url: `/${key}` };
});
