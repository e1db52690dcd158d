import { Alert, Anchor } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { pluralize } from '#shared/pluralize';
import { t } from '#shared/text/messages';
import { useMe } from '@/lib/me';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';

export function LockedCards({ count }: { count: number }) {
  const [me, sellsCourses] = [useMe().data, useSellsCourses()];
  const needsFuel = !sellsCourses && !me?.courses;
  const [needs, is] = count === 1 ? ['needs', 'is'] : ['need', 'are'];
  return (
    <Alert color="gray" icon={<IconLock aria-hidden />}>
      {pluralize(count, 'question')} that{' '}
      {needsFuel ? `${needs} ${site.brand.words.fuel}` : t('you can no longer open')} {is} due too.{' '}
      <Anchor
        component={Link}
        to={needsFuel ? '/fuel' : '/my-courses'}
        state={{ refuel: true, next: '/revise' }}
        inherit
        underline="always"
      >
        {needsFuel ? `Get ${site.brand.words.fuel}` : t('See your courses')}
      </Anchor>
    </Alert>
  );
}
