import { Anchor, Table, Text, Title } from '@mantine/core';
import { IconCircleCheckFilled, IconMinus } from '@tabler/icons-react';
import { Link } from 'react-router-dom';

const FREE = ['Free lectures and notes'];
const WITH_FUEL = ['Paid chapters and lectures', 'Quizzes', 'Lecture slides', 'Badges', 'No ads'];

function Mark({ included }: { included: boolean }) {
  return (
    <Table.Td ta="center" lh={0}>
      {included ? (
        <IconCircleCheckFilled color="var(--color-done)" title="Included" />
      ) : (
        <IconMinus color="var(--mantine-color-dimmed)" title="Not included" />
      )}
    </Table.Td>
  );
}

export function Comparison() {
  return (
    <section>
      <Title order={2}>Free or Fuel</Title>
      <Table verticalSpacing="sm" my="xs">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>What you get</Table.Th>
            <Table.Th ta="center">Free</Table.Th>
            <Table.Th ta="center">Fuel</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {[...FREE, ...WITH_FUEL].map((feature) => (
            <Table.Tr key={feature}>
              <Table.Th scope="row" fw={400}>
                {feature}
              </Table.Th>
              <Mark included={FREE.includes(feature)} />
              <Mark included />
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Text size="sm" c="dimmed">
        Please check{' '}
        <Anchor component={Link} to="/" inherit underline="always">
          the current library
        </Anchor>{' '}
        before you buy.
      </Text>
    </section>
  );
}
