import { formatBytes } from '#shared/sizes';
import type { Question } from '..';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { writeQuestions } from './write-table';

export const BANK_TOO_LARGE = `A bank holds at most ${formatBytes(MAX_TABLE_BYTES)} as a file, so that its export can be imported. Shorten or remove some questions.`;

const ANY_ID = '0'.repeat(32);

/** An export can be far larger than the imported file, which may have been compressed or terser. */
export const exportedSize = (questions: Question[], chapters: { id: string; name: string }[]) =>
  Buffer.byteLength(
    writeQuestions(
      questions.map((question) => ({ ...question, id: ANY_ID })),
      new Map(chapters.map(({ id, name }) => [id, name])),
    ),
  );
