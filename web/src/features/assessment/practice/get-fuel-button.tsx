import { Button } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import { Link, useLocation } from 'react-router-dom';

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
      Get Fuel
    </Button>
  );
}
