import { Button, Checkbox, Group, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Channels } from '#shared/community/notifications/channels-api';
import { ANNOUNCEMENTS_PATH } from '#shared/teaching/announcements/rules';
import { msg, t } from '#shared/text/messages';
import {
  useMailChoice,
  useMarketingChoice,
  usePushChoice,
} from '@/features/community/notifications/channel-queries';
import { formatDateTime } from '@/lib/format';
import { canPush, needsInstalling } from '@/lib/push';
import { FormError } from '@/ui/form-error';
import { Toggle } from './controls';

const STOPS = {
  bounce: msg(
    'We have stopped writing to {address}, receipts too, because a mail could not be delivered. Turn this on to try again.',
  ),
  complaint: msg(
    'We have stopped writing to {address}, receipts too, because a mail was reported as spam. Turn this on to try again.',
  ),
};

const Note = ({ children }: { children: ReactNode }) => (
  <Text size="xs" c="dimmed" px="sm" className="breakable">
    {children}
  </Text>
);

function InstallSteps() {
  return (
    <>
      <Text size="sm" px="sm" pt="sm">
        {t('For notifications on an iPhone or iPad, with iOS 16.4 or later:')}
      </Text>
      <List type="ordered" size="sm" px="sm" py={4}>
        <List.Item>{t('Tap Share, and then Add to Home Screen.')}</List.Item>
        <List.Item>{t('Open the academy from its new icon, and log in.')}</List.Item>
        <List.Item>{t('Come back to Settings, and turn on Push.')}</List.Item>
      </List>
    </>
  );
}

function Push(channels: Channels) {
  const { chosen, choose, error } = usePushChoice(channels);
  if (needsInstalling()) return <InstallSteps />;
  if (!canPush()) return null;
  return (
    <>
      <Toggle label={t('Push to this device')} isOn={chosen} setOn={choose} />
      <FormError error={error} />
      <Note>{t('It stops when you log out, or log in somewhere else.')}</Note>
    </>
  );
}

function Mail(channels: Channels) {
  const { chosen, choose, error } = useMailChoice(channels);
  if (!channels.mail) return null;
  const { address, stoppedBy } = channels.mail;
  return (
    <>
      <Toggle label={t('E-mail')} isOn={chosen} setOn={choose} />
      <FormError error={error} />
      <Note>
        {stoppedBy
          ? t(STOPS[stoppedBy], { address })
          : t('To {address}. Mail about your account and purchases is sent either way.', { address })}
      </Note>
    </>
  );
}

function Marketing(channels: Channels) {
  const { chosen, choose, error } = useMarketingChoice(channels);
  const { marketingAgreedAt } = channels;
  return (
    <>
      <Checkbox
        label={t('Send me offers and news of courses')}
        description={
          marketingAgreedAt
            ? t('You agreed on {date}. Untick this to stop them.', {
                date: formatDateTime(marketingAgreedAt),
              })
            : t(
                'In the app and on the channels above. Tick this only if you are 18 or older. You can stop them at any time.',
              )
        }
        color="teal"
        px="sm"
        pt="md"
        checked={chosen}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      <FormError error={error} />
    </>
  );
}

export function ChannelChoices(channels: Channels) {
  return (
    <>
      <Note>
        {t('Announcements, class reminders and answers to your doubts always appear under the bell.')}
      </Note>
      <Push {...channels} />
      <Mail {...channels} />
      <Marketing {...channels} />
      <Group p="sm">
        <Button component={Link} to={ANNOUNCEMENTS_PATH} variant="default" px="sm">
          {t('Read announcements')}
        </Button>
      </Group>
    </>
  );
}
