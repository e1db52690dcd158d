import { Group, NativeSelect, Skeleton, Stack } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import type { Audience } from '#shared/teaching/announcements/fields';
import { useIsAdmin } from '@/lib/me';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { toChoices } from '@/ui/staff/choices';
import { History } from './history';
import { MessageButton } from './message-button';
import { useAudiences } from './queries';

type Audiences = NonNullable<ReturnType<typeof useAudiences>['data']>;

/** A product that is a course has the course's id. */
const PRODUCT = 'product-';

const audienceOf = (value: string): Audience =>
  value.startsWith(PRODUCT)
    ? { kind: 'product', productId: value.slice(PRODUCT.length) }
    : { kind: 'roster', groupId: value };

const choicesOf = ({ batches, courses, products }: Audiences) =>
  [
    { group: 'Batches', items: toChoices(batches) },
    { group: 'Courses', items: courses.map(({ id, name }) => ({ value: id, label: `Students of ${name}` })) },
    {
      group: 'Products',
      items: products.map(({ id, name }) => ({ value: PRODUCT + id, label: `Holders of ${name}` })),
    },
  ].filter(({ items }) => items.length > 0);

function Announcements({ audiences }: { audiences: Audiences }) {
  const filters = useFilters();
  const isAdmin = useIsAdmin();
  const choices = choicesOf(audiences);
  const values = choices.flatMap(({ items }) => items.map(({ value }) => value));
  const chosen = filters.oneOf('to', values) ?? values[0];
  if (!chosen)
    return (
      <Message
        icon={IconUsersGroup}
        tone="teal"
        title="Nobody to write to yet"
        text={isAdmin ? 'Publish a course or make a batch first.' : 'Ask an admin to add you to a batch.'}
      />
    );
  return (
    <Stack>
      <Group align="end" gap="xs">
        <NativeSelect
          label="Audience"
          size="md"
          w={{ base: '100%', sm: '24rem' }}
          data={choices}
          value={chosen}
          onChange={(event) => filters.set({ to: event.currentTarget.value })}
        />
        <MessageButton audience={audienceOf(chosen)} label="New announcement" variant="filled" />
      </Group>
      <History groupId={isAdmin ? undefined : chosen} />
    </Stack>
  );
}

export default function AnnouncementsConsole() {
  return (
    <Loaded query={useAudiences()} what="the audiences" skeleton={<Skeleton h={280} />}>
      {(audiences) => <Announcements audiences={audiences} />}
    </Loaded>
  );
}
