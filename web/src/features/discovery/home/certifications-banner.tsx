import { Button, Text, Title } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useCatalog } from '@/lib/catalog';
import classes from '@/ui/banner.module.css';

export function CertificationsBanner() {
  const isOffered = useCatalog().data?.streams.some(({ courses }) =>
    courses.some((course) => course.certification),
  );
  if (!isOffered) return null;
  return (
    <section className={classes.light}>
      <IconCertificate size={64} stroke={1.25} color="var(--mantine-color-anchor)" aria-hidden />
      <div className={classes.words}>
        <Title order={2}>{t('Show what you know')}</Title>
        <Text size="sm">{t('Pass a short test, and earn a certificate that anyone can verify.')}</Text>
      </div>
      <Button component={Link} to="/certifications" variant="default" className={classes.action}>
        {t('See the certifications')}
      </Button>
    </section>
  );
}
