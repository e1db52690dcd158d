import { Skeleton, Text } from '@mantine/core';
import { useState } from 'react';
import { readDateTime } from '#shared/assessment/tests/typed-values';
import type { Audience } from '#shared/teaching/announcements/fields';
import { MAX_TEXT_LENGTH, MAX_TITLE_LENGTH } from '#shared/teaching/announcements/rules';
import type { AudienceSize } from '#shared/teaching/announcements/staff-api';
import { invalidInput } from '@/lib/api-error';
import { formatCount, formatDateTime, formatQuantity } from '@/lib/format';
import { useIsAdmin } from '@/lib/me';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import type { Field } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { refetchHistory, useAudienceSize } from './queries';

const TITLE = 'New announcement';

interface Draft {
  title: string;
  text: string;
  mail: boolean;
  isMarketing?: boolean;
  isLater: boolean;
  sendAt?: string;
}

const fieldsFor = (isAdmin: boolean, canMail: boolean): Field[] => [
  { name: 'title', label: 'Title' },
  { name: 'text', label: 'Message', kind: 'long' },
  { name: 'mail', label: 'Also send it by e-mail', kind: 'switch', isShown: () => canMail },
  {
    name: 'isMarketing',
    label: 'This is marketing',
    hint: 'Anything that offers or promotes a product.',
    kind: 'switch',
    isShown: () => isAdmin,
  },
  { name: 'isLater', label: 'Send it later', kind: 'switch' },
  { name: 'sendAt', label: 'When (IST)', kind: 'datetime-local', isShown: ({ isLater }) => !!isLater },
];

const countOf = (count: number, { isEstimate }: AudienceSize) =>
  `${isEstimate ? 'about ' : ''}${formatCount(count)}`;

const describeSize = (size: AudienceSize) =>
  `To ${formatQuantity(size.students, 'student', 'students')} in the app. It can also reach ${countOf(size.reach.push, size)} by push and ${countOf(size.reach.mail, size)} by e-mail.`;

const describeConsent = (size: AudienceSize) =>
  `It goes only to those who have agreed to offers: ${countOf(size.marketingReach.app, size)} of ${formatCount(size.students)}.`;

function toRequest({ title, text, mail, isMarketing, sendAt }: Draft) {
  if (title.trim().length > MAX_TITLE_LENGTH)
    throw invalidInput(`title: Use ${MAX_TITLE_LENGTH} characters at most`);
  if (text.trim().length > MAX_TEXT_LENGTH)
    throw invalidInput(`text: Use ${MAX_TEXT_LENGTH} characters at most`);
  const time = sendAt === undefined ? undefined : readDateTime(sendAt);
  if (sendAt && !time) throw invalidInput('sendAt: Give a day and a time');
  return { title, text, mail, isMarketing, sendAt: time };
}

function questionFor(draft: Draft, size: AudienceSize) {
  const { sendAt, isMarketing } = toRequest(draft);
  const whom = isMarketing
    ? describeConsent(size)
    : `It goes to ${formatQuantity(size.students, 'student', 'students')}.`;
  return sendAt
    ? {
        title: `Send on ${formatDateTime(sendAt)}?`,
        text: `${whom} The audience is counted again at that time.`,
        yes: 'Schedule',
      }
    : { title: 'Send it now?', text: `${whom} It cannot be taken back.`, yes: 'Send now' };
}

export function Composer({ audience, onClose }: { audience: Audience; onClose: () => void }) {
  // One id for every try, so that a lost reply sends nothing twice.
  const [id] = useState(() => crypto.randomUUID());
  const isAdmin = useIsAdmin();
  const query = useAudienceSize(audience);
  const size = query.data;

  async function send(draft: Draft) {
    const request = toRequest(draft);
    await staffApi.announcementsStaff.sendAnnouncement({ ...request, id, audience });
    notify({
      tone: 'success',
      message: request.sendAt ? 'The announcement is scheduled' : 'The announcement is on its way',
    });
    void refetchHistory();
  }

  if (!size)
    return (
      <Dialog title={TITLE} size="32rem" onClose={onClose}>
        <Loaded query={query} what="the size of the audience" skeleton={<Skeleton h={320} />}>
          {() => null}
        </Loaded>
      </Dialog>
    );
  return (
    <FormDialog<Draft>
      title={TITLE}
      text={describeSize(size)}
      fields={fieldsFor(isAdmin, size.reach.mail > 0)}
      initial={{ mail: true }}
      submit="Send"
      isDraft
      renderNote={({ isMarketing }) => !!isMarketing && <Text size="sm">{describeConsent(size)}</Text>}
      review={async (draft) => questionFor(draft, size)}
      save={send}
      onClose={onClose}
    />
  );
}
