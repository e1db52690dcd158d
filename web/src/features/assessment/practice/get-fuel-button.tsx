import { Button } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';

export function GetFuelButton() {
  const { pathname, search } = useLocation();
  return (
    <Button
      component={Link}
      to="/fuel"
      state={{ refuel: true, next: pathname + search }}
      flex="none"
      leftSection={<IconLock size={18} aria-hidden />}
    >
      {t('Get {fuel}', { fuel: site.brand.words.fuel })}
    </Button>
  );
}
