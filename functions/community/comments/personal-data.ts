import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { anonymizeComment, findCommentsByAuthor } from './store';

export const commentsData: PersonalData = {
  own: { commentDraft: [] },
  elsewhere: ['comment'],
  find: async (userId) => ({
    comment: (await findCommentsByAuthor(userId)).map(({ lectureId, text, createdAt, removedAt }) => ({
      lectureId,
      text,
      createdAt,
      removedAt,
    })),
  }),
  async erase(userId) {
    for (const comment of await findCommentsByAuthor(userId)) await transact([anonymizeComment(comment)]);
  },
};
