import { findProfile } from '../../../accounts/account';
import { NotFound } from '../../../platform/errors';
import type { Thread } from '../model';
import { findThread } from '../store';

export async function requireThread(userId: string) {
  const thread = await findThread(userId);
  if (!thread) throw new NotFound('That conversation');
  return thread;
}

/** The student's name is looked up, not copied, so that it is always current. */
export const withStudent = async (thread: Thread) => ({
  ...thread,
  student: (await findProfile(thread.userId)) ?? { name: 'Deleted account' },
});
