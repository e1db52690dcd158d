import { Alert, Anchor } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { useMe } from '@/lib/me';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';

export function LockedCards({ count }: { count: number }) {
  const me = useMe().data;
  const sellsCourses = useSellsCourses();
  const needsFuel = !sellsCourses && !me?.courses;
  const { fuel } = site.brand.words;
  return (
    <Alert color="gray" icon={<IconLock aria-hidden />}>
      {needsFuel
        ? t(
            '{count, plural, one {# question that needs {fuel} is} other {# questions that need {fuel} are}} due too.',
            { count, fuel },
          )
        : t(
            '{count, plural, one {# question that you can no longer open is} other {# questions that you can no longer open are}} due too.',
            { count },
          )}{' '}
      <Anchor
        component={Link}
        to={needsFuel ? '/fuel' : '/my-courses'}
        state={{ refuel: true, next: '/revise' }}
        inherit
        underline="always"
      >
        {needsFuel ? t('Get {fuel}', { fuel }) : t('See your courses')}
      </Anchor>
    </Alert>
  );
}
