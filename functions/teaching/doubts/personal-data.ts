import type { PersonalData } from '../../platform/personal-data';
import { pagesOf, retryOnStaleRead } from '../../platform/table';
import { eraseDoubt } from './erase';
import { studentFolderOf } from './model';
import { findDoubtsOf } from './store';

export const doubtsData: PersonalData = {
  own: { doubt: ['place', 'quote', 'status', 'messages'], doubtSource: [], savedReply: ['text'] },
  elsewhere: ['publishedAnswer'],
  impersonal: ['doubtQueue', 'doubtTeachers', 'doubtsInUse', 'answerCount'],
  erase: (userId) =>
    retryOnStaleRead(async () => {
      for await (const page of pagesOf((cursor) => findDoubtsOf(userId, { cursor })))
        for (const doubt of page) await eraseDoubt(doubt);
    }),
  files: (userId) => [studentFolderOf(userId)],
};
