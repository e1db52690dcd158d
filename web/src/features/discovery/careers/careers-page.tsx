import { Button, Paper, SimpleGrid, Skeleton, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import {
  type Icon,
  IconBrandAndroid,
  IconBulb,
  IconChalkboard,
  IconCode,
  IconDeviceMobile,
  IconMovie,
  IconPalette,
  IconPencil,
} from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { APPLICATIONS_CLOSED, type CareerRole, CONTACT_NEEDED } from '#shared/discovery/careers/rules';
import type { SiteContent } from '#shared/discovery/site/api';
import { t } from '#shared/text/messages';
import { useCareers } from '@/features/discovery/site/queries';
import { useMe, useUserId } from '@/lib/me';
import { notify } from '@/lib/notify';
import { site } from '@/lib/site';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Loaded } from '@/ui/loaded';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { ApplicationDialog } from './application-dialog';

const ICONS: Record<CareerRole, Icon> = {
  teacher: IconChalkboard,
  subject_matter_expert: IconBulb,
  content_writer: IconPencil,
  video_editor: IconMovie,
  graphic_designer: IconPalette,
  web_developer: IconCode,
  app_developer: IconDeviceMobile,
  android_developer: IconBrandAndroid,
};

function RoleCard({ role, onTeach }: { role: SiteContent['careers']['roles'][number]; onTeach: () => void }) {
  const { id, enabled, link } = role;
  const [title, description] = [t(role.title), t(role.description)];
  const Symbol = ICONS[id];
  const label = t('Apply: {title}', { title });
  return (
    <Paper component="section" withBorder radius="lg" p="lg">
      <Stack gap="xs" h="100%">
        <ThemeIcon variant="light" size={48} radius="md">
          <Symbol aria-hidden />
        </ThemeIcon>
        <Title order={2} size="h3">
          {title}
        </Title>
        <Text c="dimmed" flex={1}>
          {description}
        </Text>
        {!enabled && (
          <Button
            variant="default"
            aria-label={t('Closed: {title}', { title })}
            onClick={() => notify({ message: t(APPLICATIONS_CLOSED) })}
          >
            {t('Closed')}
          </Button>
        )}
        {enabled && id === 'teacher' && (
          <Button aria-label={label} onClick={onTeach}>
            {t('Apply')}
          </Button>
        )}
        {enabled && id !== 'teacher' && (
          <Button component="a" href={link} target="_blank" rel="noreferrer" aria-label={label}>
            {t('Apply')}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}

function Careers() {
  const [applying, setApplying] = useState(false);
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const [me, navigate] = [useMe().data, useNavigate()];

  function teach() {
    if (!signedIn) suggest(t('Log in to apply, so that we can reach you.'));
    else if (me && !me.email && !me.phone)
      notify({
        message: t(CONTACT_NEEDED),
        action: { label: t('Account'), run: () => void navigate('/account') },
      });
    else setApplying(true);
  }

  return (
    <Page title={t('Careers')}>
      <Stack gap="lg">
        <Title>{t('Work with us!')}</Title>
        <Loaded query={useCareers()} what={t('the roles')} skeleton={<Skeleton h={420} radius="lg" />}>
          {({ roles }) => (
            <SimpleGrid cols={{ base: 1, sm: 2, md: 4 }}>
              {roles.map((role) => (
                <RoleCard key={role.id} role={role} onTeach={teach} />
              ))}
            </SimpleGrid>
          )}
        </Loaded>
      </Stack>
      {applying && <ApplicationDialog onClose={() => setApplying(false)} />}
    </Page>
  );
}

export default function CareersPage() {
  return site.features.careers ? <Careers /> : <NotFound />;
}
