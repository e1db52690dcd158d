import { extensionOf } from '#shared/studio/uploads';
import { decodeText, toProblem, Unreadable } from '../../../platform/reading';
import { hasAikenAnswer, readAiken } from './aiken';
import { assemble } from './assemble';
import type { FoundQuestions } from './found';
import { readGift } from './gift';
import { readQuestionsTable } from './table';

async function findQuestions(bytes: Uint8Array, path: string): Promise<FoundQuestions> {
  const extension = extensionOf(path);
  if (!['gift', 'txt', 'aiken'].includes(extension)) return readQuestionsTable(bytes);
  const text = decodeText(bytes);
  if (extension === 'gift') return readGift(text);
  if (hasAikenAnswer(text)) return readAiken(text);
  // Moodle exports GIFT as .txt, and a spreadsheet so names a table with tabs.
  if (/\{\s*([=~#]|[TF]\w*\s*[#}])/.test(text)) return readGift(text);
  return /\banswer\b.*\t|\t.*\banswer\b/i.test(text.slice(0, 1000))
    ? readQuestionsTable(bytes)
    : readAiken(text);
}

/** Reads a file of questions in any format. A faulty question is a problem on its own line, and hides no other. */
export async function readQuestions(bytes: Uint8Array, path: string) {
  try {
    const found = await findQuestions(bytes, path);
    if (found.questions.length + found.problems.length === 0)
      throw new Unreadable('The file holds no questions.');
    return assemble(found);
  } catch (error) {
    return assemble({ questions: [], problems: [toProblem(error)] });
  }
}
