import { Anchor, Group, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { editorPath } from './studio-paths';

export function PreviewBanner({ courseId }: { courseId: string }) {
  return (
    <Group
      component="aside"
      aria-label={t('Preview')}
      justify="center"
      gap="xs"
      px="md"
      bg="var(--mantine-color-orange-light)"
      c="var(--mantine-color-orange-light-color)"
      style={{ rowGap: 0 }}
    >
      <Text size="sm">
        {t('Previewing the draft as a student with {fuel}.', { fuel: site.brand.words.fuel })}
      </Text>
      <Anchor
        component={Link}
        to={editorPath(courseId)}
        size="sm"
        fw={600}
        c="inherit"
        underline="always"
        py={12}
      >
        {t('Back to the studio')}
      </Anchor>
    </Group>
  );
}
