import { Anchor, Breadcrumbs, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';

/** A step without a path is plain text. */
export function BreadcrumbTrail({ steps }: { steps: { name: string; path?: string }[] }) {
  return (
    <nav aria-label={t('Breadcrumbs')}>
      <Breadcrumbs
        separator="›"
        separatorMargin={8}
        styles={{ breadcrumb: { whiteSpace: 'normal', lineHeight: 1.4 } }}
      >
        {steps.map(({ name, path }, depth) =>
          path ? (
            <Anchor key={depth} component={Link} to={path} size="sm" py={12} my={-8}>
              {name}
            </Anchor>
          ) : (
            <Text key={depth} span size="sm" c="dimmed">
              {name}
            </Text>
          ),
        )}
      </Breadcrumbs>
    </nav>
  );
}
