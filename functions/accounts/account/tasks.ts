import { sendMail } from '../../platform/mail';
import { onTask } from '../../platform/tasks/run';
import { findProfile } from './store';

/** A student without an e-mail address gets nothing, so callers must also notify in the app. */
export const mailStudent = onTask('mailStudent', async ({ payload: { userId, letter } }) => {
  const { email: to, language } = (await findProfile(userId)) ?? {};
  if (to) await sendMail({ ...letter, to, language });
});
