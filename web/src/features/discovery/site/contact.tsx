import { Anchor, Text } from '@mantine/core';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { rich } from '@/lib/rich';

export function Contact() {
  if (!config.contact) return <Text>{t('Log in and write to us in the support chat.')}</Text>;
  const { email, phone, address } = config.contact;
  return (
    <Text component="address" fs="normal">
      {rich(phone ? 'Write to {email}, or call {phone}.' : 'Write to {email}.', {
        email: (
          <Anchor href={`mailto:${email}`} underline="always">
            {email}
          </Anchor>
        ),
        phone: phone?.replaceAll(' ', '\u00a0'),
      })}
      {address && ` ${t('Our postal address is {address}.', { address })}`}
    </Text>
  );
}
