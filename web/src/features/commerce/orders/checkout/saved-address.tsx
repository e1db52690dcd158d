import { Paper, Text } from '@mantine/core';
import type { Address } from '#shared/commerce/orders/address';

const regions = new Intl.DisplayNames(['en'], { type: 'region' });

export function SavedAddress({ name, number, address, city, state, pincode, country }: Address) {
  return (
    <Paper withBorder radius="lg" p="md">
      <Text fw={700}>{name}</Text>
      <Text>{address}</Text>
      <Text>
        {city}, {state} {pincode}
      </Text>
      <Text>{regions.of(country)}</Text>
      <Text c="dimmed">{number}</Text>
    </Paper>
  );
}
