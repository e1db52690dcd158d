import { Button, Skeleton, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { describeKey } from '#shared/assessment/questions/answering';
import { questionTexts } from '#shared/assessment/questions/question';
import { RichText } from '@/features/assessment/questions/rich-text';
import { api } from '@/lib/api';
import { useAdminQuery } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';

function Parts({ id }: { id: string }) {
  const query = useAdminQuery(['reported-question', id], () => api.library.getQuestion({ id }));
  return (
    <Loaded query={query} what="the question" skeleton={<Skeleton h={120} />}>
      {({ question }) => (
        <Stack gap="xs">
          {questionTexts(question)
            .filter(({ name }) => name !== 'the question')
            .map(({ name, text, format }) => (
              <div key={name}>
                <Text size="xs" c="dimmed" tt="capitalize">
                  {name.replace(/^the /, '')}
                </Text>
                <RichText text={text} format={format} links />
              </div>
            ))}
          <Text fw={600} className="breakable">
            Key: {describeKey(question)}
          </Text>
        </Stack>
      )}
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
