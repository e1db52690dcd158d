import { importTestCourse, questionsTable } from '#test/attempts';
import { freshName } from '#test/course-files';
import { question } from '#test/studio';
import { post, read } from './academy';

/** Good inputs of the question library's operations, by title. */
export async function libraryInputs({ cloud, author }) {
  const { quizId: bankId } = await importTestCourse(cloud, { 'quiz.csv': questionsTable(3, freshName()) });
  const added = () => post(author, '/staff/questions', { question: question(freshName()) });
  const some = async () => ({ ids: [(await added()).id] });
  const file = () => author.upload('questions.csv', questionsTable(3, freshName()), 'questions');

  return {
    'library.listQuestions': { q: 'right', topic: '' },
    'library.selectQuestions': { forBank: bankId },
    'library.getQuestion': added,
    'library.getHistory': added,
    'library.saveQuestion': [
      () => ({ question: question(freshName()) }),
      async () => {
        const { id, stamp } = (await read(author, `/staff/questions/${(await added()).id}`)).question;
        return {
          question: question(freshName(), { tags: ['Old'] }),
          replaces: { id, stamp, as: 'correction' },
        };
      },
    ],
    'library.editQuestions': async () => ({
      ...(await some()),
      set: { topic: 'Graphs', year: 2020 },
      addTags: ['Old'],
    }),
    'gradingStaff.getQuestionStatistics': some,
    'library.deleteQuestions': some,
    'library.startImport': file,
    'library.getImport': async () => {
      const { batch, path } = await file();
      await post(author, `/staff/questions/imports/${batch}`, { path, dryRun: true });
      return { batch };
    },
    'studioBanks.addFromLibrary': async () => ({ bankId, ...(await some()) }),
    'studioBanks.updateFromLibrary': async () => ({
      bankId,
      id: (await read(author, `/staff/studio/banks/${bankId}`)).items[0].id,
    }),
  };
}
