import { Alert, Button, Code, CopyButton, Group, Text } from '@mantine/core';
import { SET_UP_CODE_DAYS } from '#shared/accounts/roles';

export function SetUpCode({ code }: { code: string }) {
  return (
    <Alert color="teal" title="Pass this set-up code on" w="100%">
      <Text size="sm">
        They need it at their first visit to the staff pages, to set up an authenticator app. It works for{' '}
        {SET_UP_CODE_DAYS} days and is not shown again. Give it in person or by phone, not by their e-mail.
      </Text>
      <Group mt="xs" gap="xs">
        <Code fz="md">{code}</Code>
        <CopyButton value={code}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? 'Copied' : 'Copy'}
            </Button>
          )}
        </CopyButton>
      </Group>
    </Alert>
  );
}
