import { studioBanksApi } from '#shared/content/authoring/banks-api';
import { QUIZ_ID } from '#shared/content/catalog/ids';
import {
  getQuestions,
  isCertification,
  isExamOnly,
  isInQuiz,
  isTest,
  loadLibrary,
  withContent,
} from '../../../assessment/library';
import { wordingHash } from '../../../assessment/questions';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { EditConflict, Refused } from '../editing';
import { normalizeName } from '../names';
import { resolveQuestionChapter } from './bank';
import { editBank } from './edit-bank';

export const addFromLibrary = handle(
  studioBanksApi.addFromLibrary,
  async ({ user, input: { bankId, ids, section } }) => {
    let added = 0;
    await editBank(bankId, { actor: user.id, action: 'question.pick' }, async ({ course, questions }) => {
      const library = await loadLibrary();
      const listed = new Set(questions.map(({ id }) => id));
      const wanted = [...new Set(ids)].filter((id) => !listed.has(id));
      const rows = wanted.flatMap((id) => library.rows.get(id) ?? []);
      if (rows.length < wanted.length)
        throw new EditConflict('Someone else has deleted one of these questions.');
      if (QUIZ_ID.test(bankId) && rows.some(isExamOnly))
        throw new Refused('A quiz shows its answers, so it cannot take an exam-only question.');
      if (isCertification(bankId) && rows.some(isInQuiz))
        throw new Refused(
          'A quiz has one of these questions, and shows its answer. A certification cannot take it.',
        );

      const wordings = new Set(questions.map(wordingHash));
      const chapterId = resolveQuestionChapter(course, bankId);
      const placing = isTest(bankId) && { section: normalizeName(section ?? '') || undefined };
      const picked = [];
      for (const question of await getQuestions(rows)) {
        const wording = wordingHash(question);
        if (!wordings.has(wording)) picked.push({ ...question, chapterId, ...placing });
        wordings.add(wording);
      }
      added = picked.length;
      return { questions: [...questions, ...picked] };
    });
    return { added };
  },
);

export const updateFromLibrary = handle(
  studioBanksApi.updateFromLibrary,
  async ({ user, input: { bankId, id } }) => {
    await editBank(bankId, { actor: user.id, action: 'question.edit' }, async ({ questions }) => {
      const row = (await loadLibrary()).rows.get(id);
      const [latest] =
        row && questions.some((question) => question.id === id) ? await getQuestions([row]) : [];
      if (!latest) throw new NotFound('That question');
      return {
        questions: questions.map((question) =>
          question.id === id ? withContent(question, latest) : question,
        ),
        edits: [],
      };
    });
    return {};
  },
);
