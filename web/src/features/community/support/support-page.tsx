import { Anchor, Box, Group, Stack, Text, Title } from '@mantine/core';
import { type Icon, IconMail, IconMapPin, IconPhone } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { useUserId } from '@/lib/me';
import { Page } from '@/ui/page';
import Chat from './chat';
import { replyPromise } from './texts';
import classes from './chat.module.css';

function ContactMethod({ icon: Symbol, text, href }: { icon: Icon; text: string; href?: string }) {
  return (
    <Group gap="sm" wrap="nowrap" mih={44}>
      <Symbol size={20} style={{ flex: 'none' }} aria-hidden />
      {href ? (
        <Anchor href={href} py={10} miw={0}>
          {text}
        </Anchor>
      ) : (
        <Text>{text}</Text>
      )}
    </Group>
  );
}

function ContactDetails({ title }: { title: string }) {
  if (!config.contact) return null;
  const { email, phone, address } = config.contact;
  return (
    <section>
      <Title order={2} size="h3" mb={4}>
        {title}
      </Title>
      <ContactMethod icon={IconMail} text={email} href={`mailto:${email}`} />
      {phone && <ContactMethod icon={IconPhone} text={phone} href={`tel:${phone.replace(/[^+\d]/g, '')}`} />}
      {address && <ContactMethod icon={IconMapPin} text={address} />}
    </section>
  );
}

export default function SupportPage() {
  const signedIn = !!useUserId();
  return (
    <Page title={t('Support')} width="medium">
      <Stack>
        <div>
          <Title>{t('Chat Support')}</Title>
          <Text c="dimmed">{replyPromise()}</Text>
        </div>
        <Box className={classes.frame} h={signedIn ? 'clamp(20rem, 100dvh - 11.5rem, 44rem)' : undefined}>
          <Chat />
        </Box>
        <ContactDetails title={signedIn ? t('Other ways to reach us') : t('Cannot log in? Reach us here')} />
      </Stack>
    </Page>
  );
}
