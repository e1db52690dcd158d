import { Skeleton, Stack, Text, Title } from '@mantine/core';
import { useLocation } from 'react-router-dom';
import { LEGAL_TITLES } from '#shared/discovery/site/rules';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { site } from '@/lib/site';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Contact } from './contact';
import { useLegalPage } from './queries';

/** Numbers the sections, and ends with one on how to reach the academy. */
export default function LegalPage() {
  const path = useLocation().pathname.toLowerCase();
  const name = path.includes('terms') ? 'terms' : path.includes('privacy') ? 'privacy' : 'refunds';
  const { legalName } = config;
  const { brand } = site;
  return (
    <Page title={t(LEGAL_TITLES[name])} width="medium">
      <Stack gap="lg" maw="44rem">
        <Title>{t(LEGAL_TITLES[name])}</Title>
        <Loaded query={useLegalPage(name)} what={t('this page')} skeleton={<Skeleton h={600} />}>
          {({ sections, updatedAt }) => (
            <>
              <Text c="dimmed">
                {t(
                  legalName
                    ? 'Last updated {at, date, day}. “We” means {legalName}, which runs {academy}.'
                    : 'Last updated {at, date, day}. “We” means {academy}.',
                  { at: updatedAt, legalName, academy: brand.name },
                )}
              </Text>
              {sections.map(({ heading, text }, index) => (
                <Stack key={index} component="section" gap="xs">
                  <Title order={2}>
                    {index + 1}. {heading}
                  </Title>
                  {text.split(/\n+/).map((paragraph, place) => (
                    <Text key={place}>{paragraph}</Text>
                  ))}
                </Stack>
              ))}
              <Stack component="section" gap="xs">
                <Title order={2}>
                  {sections.length + 1}. {t('Questions and complaints')}
                </Title>
                <Contact />
              </Stack>
            </>
          )}
        </Loaded>
      </Stack>
    </Page>
  );
}
