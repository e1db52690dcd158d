import { keyByIndex } from '#shared/assessment/questions/keys';
import {
  QUESTION_LABELS,
  type QuestionWithout,
  mapQuestionTexts,
} from '#shared/assessment/questions/question';
import { type EditedQuestion, studioBanksApi } from '#shared/content/authoring/banks-api';
import { isOwnFigure } from '#shared/text/formats';
import { mapPictureUrls } from '#shared/text/pictures';
import { questionIdentity, type Question, questionFingerprint } from '../../../assessment/questions';
import { validateQuestion } from '../../../assessment/questions/formats';
import { InvalidInput } from '../../../platform/errors';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { handle } from '../../../platform/http/handle';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { trimText } from '../../../platform/tables/trim-text';
import { figureKey, readPicture, storeFigure } from '../../media';
import { EditConflict, Refused } from '../editing';
import { getUploaded } from '../files/attach-file';
import { resolveQuestionChapter, editBank, getBank } from './bank';

/** Small enough that a page of maximum-length questions fits in one response. */
const PAGE_SIZE = 150;

export const listQuestions = handle(studioBanksApi.listQuestions, async ({ input }) => {
  const { version, questions } = await getBank(input.bankId);
  // The pagination cursor includes the bank version, so that all pages come from the same version.
  const [, listed, skipped] = /^(\w+)\.(\d+)$/.exec(input.cursor ?? `${version}.0`) ?? [];
  if (!listed) throw new InvalidInput('cursor: Not a cursor of this list');
  if (listed !== version) throw new EditConflict('The bank has just changed. Load it again.');
  const end = Number(skipped) + PAGE_SIZE;
  return {
    items: questions
      .slice(Number(skipped), end)
      .map((each) => ({ ...each, id: questionIdentity(each), stamp: questionFingerprint(each) })),
    cursor: end < questions.length ? `${version}.${end}` : undefined,
  };
});

function requireOwnFigure(address: string) {
  if (isOwnFigure(address)) return address;
  throw new Unreadable(`The picture ${quoted(address)} is not on this site. Add it with "Add a picture".`);
}

function keyOf({
  kind,
  options = [],
  range: [least, greatest] = [],
  alsoAccepted,
  marksToAll,
}: EditedQuestion): QuestionWithout<'text'> {
  const range =
    least === undefined || greatest === undefined ? undefined : ([least, greatest] as [number, number]);
  const offered = options.map(({ text, correct }) => ({ text, correct: correct && !marksToAll }));
  const sorted = alsoAccepted?.map((key) =>
    'range' in key ? key : { options: key.options.toSorted((a, b) => a - b) },
  );
  function keysBesides(main: object) {
    const others = new Map(sorted?.map((key) => [JSON.stringify(key), key]));
    others.delete(JSON.stringify(main));
    return marksToAll ? undefined : [...others.values()];
  }
  switch (kind) {
    case 'single':
    case 'multiple':
      return {
        kind,
        options: offered,
        alsoAccepted: keysBesides({ options: keyByIndex({ options }).correctOptions }),
      };
    case 'numeric':
      return { kind, range: marksToAll ? undefined : range, alsoAccepted: keysBesides({ range }) };
  }
}

/** Normalises an edited question as the importer would, so that it survives an export and re-import. */
function readQuestion(edited: EditedQuestion): Question {
  const labels = QUESTION_LABELS.map(
    (label) => [label, edited[label]?.replace(/\s+/g, ' ') || undefined] as const,
  );
  const { options: _options, range: _range, ...fields } = edited;
  const written = mapQuestionTexts<Question>(
    { ...fields, ...Object.fromEntries(labels), ...keyOf(edited) },
    (text) => trimText(text.replace(/\r\n?/g, '\n')),
  );
  return mapQuestionTexts(validateQuestion(written), (text, format) =>
    mapPictureUrls({ text, format }, requireOwnFigure),
  );
}

function indexByFingerprint(questions: Question[], stamp: string) {
  const place = questions.findIndex((question) => questionFingerprint(question) === stamp);
  if (place < 0)
    throw new EditConflict('Someone else has changed or removed this question since you opened it.');
  return place;
}

export const saveQuestion = handleWithFileErrors(studioBanksApi.saveQuestion, async ({ user, input }) => {
  const { bankId, replaces } = input;
  const read = readQuestion(input.question);
  const action = replaces ? 'question.edit' : 'question.add';
  await editBank(bankId, { actor: user.id, action }, ({ course, questions }) => {
    const place = replaces ? indexByFingerprint(questions, replaces) : questions.length;
    const twin = questions.findIndex(
      (other, at) => at !== place && questionIdentity(other) === questionIdentity(read),
    );
    if (twin >= 0) throw new Refused(`Question ${twin + 1} of this bank reads the same.`);
    return questions.toSpliced(place, 1, {
      ...read,
      chapterId: resolveQuestionChapter(course, bankId, read.chapterId),
    });
  });
  return {};
});

export const removeQuestion = handle(studioBanksApi.removeQuestion, async ({ user, input }) => {
  await editBank(input.bankId, { actor: user.id, action: 'question.remove' }, ({ questions }) =>
    questions.toSpliced(indexByFingerprint(questions, input.stamp), 1),
  );
  return {};
});

export const addFigure = handleWithFileErrors(studioBanksApi.addFigure, async ({ input }) => {
  const { source } = await getUploaded(input);
  const key = figureKey(await readPicture(source, input.path));
  await storeFigure(source, { path: input.path, key });
  return { url: `/${key}` };
});
