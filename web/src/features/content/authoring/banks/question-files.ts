import { uploadKindOf } from '#shared/content/media/uploads';
import { sendAll, Transfer } from '@/features/content/media/transfer';
import { invalidInput } from '@/lib/api-error';

export function transfersOf(files: File[]) {
  const batch = crypto.randomUUID();
  return files.map(
    (file) => new Transfer(file, uploadKindOf(file.name) === 'picture' ? 'picture' : 'questions', batch),
  );
}

/** Uploads the files, and returns the one that holds the questions. */
export async function sendQuestions(transfers: Transfer[]) {
  const [questions, second] = transfers.filter(({ kind }) => kind === 'questions');
  if (!questions || second)
    throw invalidInput('Choose one file of questions, and any pictures that it shows.');
  await sendAll(transfers);
  return questions.uploaded;
}
