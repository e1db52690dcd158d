import { Skeleton, Stack } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../loaded';
import { Message } from '../message';
import { ShowMore } from '../show-more';

interface Props<Item> {
  query: UseInfiniteQueryResult<Item[]>;
  what: string;
  empty: { icon: Icon; title: string; text: string };
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, what, empty, children }: Props<Item>) {
  return (
    <Stack gap="xs">
      <Loaded query={query} what={what} skeleton={<Skeleton h={200} />}>
        {(items) => (items.length === 0 ? <Message tone="teal" {...empty} /> : children(items))}
      </Loaded>
      <ShowMore query={query} />
    </Stack>
  );
}
