import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { disown, findWrittenBy } from './store';

export const commentsData: PersonalData = {
  own: { commentDraft: [] },
  elsewhere: ['comment'],
  find: async (userId) => ({
    comment: (await findWrittenBy(userId)).map(({ lectureId, text, createdAt, removedAt }) => ({
      lectureId,
      text,
      createdAt,
      removedAt,
    })),
  }),
  async erase(userId) {
    for (const comment of await findWrittenBy(userId)) await transact([disown(comment)]);
  },
};
