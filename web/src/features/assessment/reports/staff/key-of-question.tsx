import { Button, Skeleton } from '@mantine/core';
import { useState } from 'react';
import { KeyParts } from '@/features/assessment/questions/key-parts';
import { staffApi } from '@/lib/staff-api';
import { useAdminQuery } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';

function Parts({ id }: { id: string }) {
  const query = useAdminQuery(['reported-question', id], () => staffApi.library.getQuestion({ id }));
  return (
    <Loaded query={query} what="the question" skeleton={<Skeleton h={120} />}>
      {({ question }) => <KeyParts question={question} without="the question" />}
    </Loaded>
  );
}

/** A reported question's options, key and solution, as the library has them now. */
export function KeyOfQuestion({ id }: { id: string }) {
  const [isShown, show] = useState(false);
  return isShown ? (
    <Parts id={id} />
  ) : (
    <Button variant="default" w="fit-content" onClick={() => show(true)}>
      Show the options and the key
    </Button>
  );
}
