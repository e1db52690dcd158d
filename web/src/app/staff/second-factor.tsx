import { Anchor, Button, Code, Stack, Text, TextInput, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { QrCode } from '@/features/discovery/site/qr-code';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { currentUserKey, usePersonalQuery } from '@/lib/me';
import { queryClient } from '@/lib/query-client';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';

function SetUp({ secret, uri }: { secret: string; uri: string }) {
  return (
    <>
      <Text>
        Your role needs an authenticator app. Scan this with it, or{' '}
        <Anchor href={uri} underline="always">
          open it on this phone
        </Anchor>
        , or type in the key.
      </Text>
      <QrCode text={uri} label="QR code for an authenticator app" />
      <Code block style={{ whiteSpace: 'pre-wrap' }}>
        {secret.replace(/.{4}(?!$)/g, '$& ')}
      </Code>
    </>
  );
}

const AUTHENTICATOR = ['authenticator'];

function SetUpCodeForm() {
  const [setUpCode, setSetUpCode] = useState('');
  const open = useMutation({
    mutationFn: () => api.auth.openAuthenticator({ setUpCode }),
    onSuccess: (reply) => queryClient.setQueryData(currentUserKey(AUTHENTICATOR), reply),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        open.mutate();
      }}
    >
      <Stack>
        <Text>
          Staff use an authenticator app. To set yours up, you need a code from whoever gave you your role, or
          from any admin.
        </Text>
        <TextInput
          label="Set-up code"
          placeholder="XXXX-XXXX-XXXX-XXXX"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={setUpCode}
          onChange={(event) => setSetUpCode(event.currentTarget.value)}
        />
        <FormError error={open.error} />
        <Button type="submit" disabled={!setUpCode.trim()} loading={open.isPending}>
          Continue
        </Button>
      </Stack>
    </form>
  );
}

export function SecondFactor() {
  const query = usePersonalQuery(AUTHENTICATOR, api.auth.openAuthenticator, {
    staleTime: Infinity,
    gcTime: 0,
  });
  const [code, setCode] = useState('');
  const confirm = useMutation({
    mutationFn: () => api.auth.confirmWithCode({ code }),
    onSuccess: () => refetchTopic('me'),
  });
  return (
    <Page title="Staff" width="narrow">
      <Title mb="md">Confirm that it is you</Title>
      <Loaded query={query} what="your authenticator" skeleton={<PageLoader />}>
        {({ setUp, needsSetUpCode }) =>
          needsSetUpCode ? (
            <SetUpCodeForm />
          ) : (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                confirm.mutate();
              }}
            >
              <Stack>
                {setUp && <SetUp {...setUp} />}
                <TextInput
                  label="The six digits in your authenticator app"
                  inputMode="numeric"
                  autoComplete="one-time-code"
                  value={code}
                  onChange={(event) => setCode(event.currentTarget.value.replace(/\D/g, '').slice(0, 6))}
                />
                <FormError error={confirm.error} />
                <Button type="submit" disabled={code.length < 6} loading={confirm.isPending}>
                  Confirm
                </Button>
                {!setUp && (
                  <Text size="sm" c="dimmed">
                    If you have lost the phone, another admin, or whoever deploys the academy, can reset this.
                  </Text>
                )}
              </Stack>
            </form>
          )
        }
      </Loaded>
    </Page>
  );
}
