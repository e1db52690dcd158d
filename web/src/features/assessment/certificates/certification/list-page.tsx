import { Button, Paper, SimpleGrid, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import type { CertificationOffer } from '#shared/assessment/certificates/api';
import { t } from '#shared/text/messages';
import { certificatesPath, purchasePath } from '@/features/assessment/grading/paths';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { Poster } from '@/ui/poster';
import { useIsCertified, useOffers } from '../queries';
import { Price } from './price';

function OfferCard({ offer: { course, price, questionCount, minutes } }: { offer: CertificationOffer }) {
  const isAcquired = useIsCertified(course.id);
  return (
    <Paper component="article" withBorder radius="lg" p="sm">
      <Stack gap="xs" h="100%">
        <Poster src={course.poster} sizes="(min-width: 60em) 380px, 90vw" />
        <div style={{ flex: 1 }}>
          <Title order={2} size="h3">
            {course.name}
          </Title>
          <Text size="sm" c="dimmed">
            {[course.streamName, course.instructors[0]?.name].filter(Boolean).join(' · ')}
          </Text>
          <Text size="sm" c="dimmed">
            {course.lectureCount > 0
              ? t(
                  '{lectures, plural, one {# lecture} other {# lectures}} · a test of {count, plural, one {# question} other {# questions}} in {minutes, plural, one {# minute} other {# minutes}}',
                  { lectures: course.lectureCount, count: questionCount, minutes },
                )
              : t(
                  'A test of {count, plural, one {# question} other {# questions}} in {minutes, plural, one {# minute} other {# minutes}}',
                  { count: questionCount, minutes },
                )}
          </Text>
          <Price coins={price} />
        </div>
        <Button
          component={Link}
          to={isAcquired ? certificatesPath(course) : purchasePath(course)}
          state={{ possibleFrom: '/certifications' }}
          color={isAcquired ? 'teal' : undefined}
        >
          {isAcquired ? t('View your certificate') : t('Get Certificate')}
        </Button>
      </Stack>
    </Paper>
  );
}

function CertificationList() {
  return (
    <Page title={t('Certifications')}>
      <Title>{t('Certifications')}</Title>
      <Text c="dimmed" mb="lg">
        {t('Pass a short test, and earn a certificate that anyone can verify.')}
      </Text>
      <Loaded query={useOffers()} what={t('the certifications')} skeleton={<Skeleton h={380} maw={400} />}>
        {({ offers }) =>
          offers.length === 0 ? (
            <Message
              icon={IconCertificate}
              tone="teal"
              title={t('No certifications yet')}
              text={t('Courses that offer one will be listed here.')}
            />
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }}>
              {offers.map((offer) => (
                <OfferCard key={offer.course.id} offer={offer} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Page>
  );
}

export default function CertificationListPage() {
  return site.features.certifications ? <CertificationList /> : <NotFound />;
}
