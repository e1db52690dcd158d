import { Button, Group, Paper, Text } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { formatDate } from '@/lib/format';
import { PagedList } from '@/ui/staff/paged-list';
import { useApplications } from './queries';

const EMPTY = {
  icon: IconBriefcase,
  title: 'No applications',
  text: 'Those who apply to teach appear here, with their files.',
};

export function Applications() {
  const query = useApplications();
  return (
    <PagedList query={query} what="the applications" empty={EMPTY}>
      {(applications) =>
        applications.map(({ id, name, email, phone, subjects, submittedAt, lectureLink, files }) => (
          <Paper key={id} component="article" aria-label={name} withBorder p="sm">
            <Text fw={600}>{name}</Text>
            <Text size="sm" c="dimmed">
              {[email, phone, submittedAt && formatDate(submittedAt)].filter(Boolean).join(' · ')}
            </Text>
            <Text size="sm" my={6}>
              {subjects}
            </Text>
            <Group gap="xs">
              {[...files, ...(lectureLink ? [{ name: 'Linked lecture', url: lectureLink }] : [])].map(
                (file) => (
                  <Button
                    key={file.url}
                    component="a"
                    href={file.url}
                    target="_blank"
                    rel="noreferrer"
                    variant="default"
                    px="sm"
                  >
                    {file.name.replace(/.*\//, '')}
                  </Button>
                ),
              )}
            </Group>
          </Paper>
        ))
      }
    </PagedList>
  );
}
