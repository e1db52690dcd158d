import { Title } from '@mantine/core';
import { IconChalkboard } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { FACULTY_SKELETON, FacultyGrid } from './faculty-grid';
import { useFaculty } from './queries';

export default function FacultyPage() {
  return (
    <Page title={t('Faculty')}>
      <Title mb="md">{t('Faculty')}</Title>
      <Loaded query={useFaculty()} what={t('the faculty')} skeleton={FACULTY_SKELETON}>
        {({ faculty }) =>
          faculty.length > 0 ? (
            <FacultyGrid faculty={faculty} />
          ) : (
            <Message
              icon={IconChalkboard}
              tone="teal"
              title={t('No teachers yet')}
              text={t('They will appear here with their first courses.')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
