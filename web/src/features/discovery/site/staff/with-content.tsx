import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '@/ui/loaded';
import { useContent } from './queries';

type Content = NonNullable<ReturnType<typeof useContent>['data']>;

export function WithContent({ children }: { children: (content: Content) => ReactNode }) {
  return (
    <Loaded query={useContent()} what="the site's content" skeleton={<Skeleton h={280} />}>
      {children}
    </Loaded>
  );
}
