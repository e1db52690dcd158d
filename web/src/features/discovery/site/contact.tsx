import { Anchor, Text } from '@mantine/core';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';

export function Contact() {
  if (!config.contact) return <Text>{t('Log in and write to us in the support chat.')}</Text>;
  const { email, phone, address } = config.contact;
  return (
    <Text component="address" fs="normal">
      Write to{' '}
      <Anchor href={`mailto:${email}`} underline="always">
        {email}
      </Anchor>
      {phone && `, or call ${phone.replaceAll(' ', '\u00a0')}`}.
      {address && ` Our postal address is ${address}.`}
    </Text>
  );
}
