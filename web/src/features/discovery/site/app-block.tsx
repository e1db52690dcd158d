import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconBrandGooglePlay } from '@tabler/icons-react';
import { useState } from 'react';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { site } from '@/lib/site';
import { Dialog } from '@/ui/dialog';
import { QrCode } from './qr-code';
import banner from '@/ui/banner.module.css';

export default function AppBlock() {
  const [scanning, setScanning] = useState(false);
  const { androidApp } = config.links;
  if (!androidApp) return null;
  return (
    <section className={banner.light}>
      <div className={banner.words}>
        <Title order={2}>{t('Learn on the go')}</Title>
        <Text c="dimmed">{t('Download the app from Play Store.')}</Text>
      </div>
      <Group gap="xs">
        <Button
          component="a"
          href={androidApp}
          target="_blank"
          rel="noreferrer"
          leftSection={<IconBrandGooglePlay size={18} aria-hidden />}
        >
          {t('Get the app')}
        </Button>
        <Button variant="default" onClick={() => setScanning(true)}>
          {t('Scan QR code instead')}
        </Button>
      </Group>
      {scanning && (
        <Dialog title={t('Scan me!')} size="22rem" onClose={() => setScanning(false)}>
          <Stack align="center">
            <QrCode text={androidApp} label={t("QR code of the app's store page")} />
            <Text ta="center">
              {t('Download the {academy} app by scanning the above QR code.', { academy: site.brand.name })}
            </Text>
          </Stack>
        </Dialog>
      )}
    </section>
  );
}
