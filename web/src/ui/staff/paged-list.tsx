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
  skeletonHeight?: number;
  gap?: 'xs' | 'md';
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({
  query,
  what,
  empty,
  skeletonHeight = 200,
  gap = 'xs',
  children,
}: Props<Item>) {
  return (
    <Stack gap={gap}>
      <Loaded query={query} what={what} skeleton={<Skeleton h={skeletonHeight} />}>
        {(items) => (items.length === 0 ? <Message tone="teal" {...empty} /> : children(items))}
      </Loaded>
      <ShowMore query={query} />
    </Stack>
  );
}
