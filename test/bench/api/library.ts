import { randomUUID } from 'node:crypto';
import { question } from '#test/studio';

/** Calls each of the library's operations once. `upload` is the studio's. */
export async function callLibrary(call, bankId, upload) {
  const { id } = await call('library.saveQuestion', {
    question: question('Is this in the library?', { topic: 'Logic' }),
  });
  await call('library.listQuestions', { topic: 'Logic' });
  await call('library.selectQuestions', { topic: 'Logic', sample: 10, forBank: bankId });
  await call('library.listLabels');
  await call('library.editQuestions', { ids: [id], addTags: ['Revised'] });
  await call('studioBanks.addFromLibrary', { bankId, ids: [id] });
  await call('studioBanks.updateFromLibrary', { bankId, id });
  await call('library.getQuestion', { id });
  await call('library.getHistory', { id });
  await call('gradingStaff.getQuestionStatistics', { ids: [id] });

  const spare = await call('library.saveQuestion', { question: question(randomUUID()) });
  await call('library.deleteQuestions', { ids: [spare.id] });
  const file = await upload(
    call,
    'archive.csv',
    'questions',
    'question,a,b,answer\nFrom an archive?,yes,no,A',
  );
  await call('library.startImport', { ...file, dryRun: false });
  await call('library.getImport', { batch: file.batch });
}
