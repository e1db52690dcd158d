import { msg, phrase } from '#shared/text/messages';
import { findBrandName } from '../../platform/brand';
import { sendMail } from '../../platform/mail';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findProfile } from '../account';
import { describeChange } from './login-methods/record-change';
import { syncPool } from './login-methods/sync-pool';
import { sendContactNotice } from './sms';
import { findFormerContact, removeFormerContact } from './store';

export const syncPoolUser = onTask('syncPoolUser', ({ payload }) => syncPool(payload.userId));

/** The notice omits the new contact, since the old one may now belong to a stranger. */
export const tellFormerContact = onTask('tellFormerContact', async ({ payload: { userId, id } }) => {
  const former = await findFormerContact(userId, id);
  if (!former) return;
  if (former.contact.includes('@')) {
    await sendMail(
      {
        to: former.contact,
        language: (await findProfile(userId))?.language,
        subject: describeChange('email', former.outcome),
        paragraphs: [
          phrase('This address no longer logs in to your {academy} account, and gets no more of its mail.', {
            academy: await findBrandName(),
          }),
          msg('If you did not ask for this, contact us at once.'),
        ],
        link: { label: msg('Contact us'), path: '/about' },
      },
      { guardsAccount: true },
    );
  } else await sendContactNotice(former.contact);
  await transact([removeFormerContact(userId, id)]);
});
