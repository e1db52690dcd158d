import { Button, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatList, t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { site } from '@/lib/site';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { QrCode } from './qr-code';

function Option({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <Paper component="section" withBorder radius="lg" p="lg">
      <Stack gap="xs" align="start">
        <Title order={2}>{title}</Title>
        <Text c="dimmed">{text}</Text>
        {children}
      </Stack>
    </Paper>
  );
}

const ExternalLink = ({ href, children }: { href: string; children: string }) => (
  <Button component="a" href={href} target="_blank" rel="noreferrer" variant="default">
    {children}
  </Button>
);

function Upi({ id, name }: { id: string; name: string }) {
  const link = `upi://pay?pa=${id}&pn=${encodeURIComponent(name)}&cu=INR`;
  return (
    <Option title={t('UPI')} text={t('A one-time gift from India. Scan the code with any UPI app.')}>
      <QrCode text={link} label={t('QR code to pay {id}', { id })} />
      <Text>
        <strong>{id}</strong>
        <br />
        {name}
      </Text>
      <Button component="a" href={link} hiddenFrom="md">
        {t('Open a UPI app')}
      </Button>
    </Option>
  );
}

function Donate() {
  const { recurring, paypal, upi } = config.donate ?? {};
  return (
    <Page title={t('Donate')} width="medium">
      <Stack gap="lg">
        <Title>{t('Support {academy}', { academy: site.brand.name })}</Title>

        <Text size="lg">
          {t('A gift helps us make more lectures that anyone can watch for free. It buys no {goods}.', {
            goods: formatList(
              [
                site.features.fuel ? site.brand.words.fuel : t('course'),
                ...(site.features.coins ? [site.brand.words.coins] : []),
              ],
              'disjunction',
            ),
          })}
        </Text>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          {upi && <Upi {...upi} />}
          <Stack>
            {recurring && (
              <Option title={t('Every month')} text={t('A recurring gift through our crowd-funding page.')}>
                <ExternalLink href={recurring}>{t('Become a supporter')}</ExternalLink>
              </Option>
            )}
            {paypal && (
              <Option title="PayPal" text={t('A one-time gift through PayPal.')}>
                <ExternalLink href={paypal}>{t('Give with PayPal')}</ExternalLink>
              </Option>
            )}
          </Stack>
        </SimpleGrid>
      </Stack>
    </Page>
  );
}

export default function DonatePage() {
  return site.features.donations ? <Donate /> : <NotFound />;
}
