import { Anchor, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBrandFacebookFilled,
  IconBrandGoogleFilled,
  IconDeviceMobile,
  IconMail,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { FormError } from '@/ui/form-error';
import { type AuthProps, EmailForm } from './email-form';
import { PhoneForm } from './phone-form';
import { redirectToProvider } from './social';

const LOGOS = {
  Google: <IconBrandGoogleFilled size={18} aria-hidden />,
  Facebook: <IconBrandFacebookFilled size={18} aria-hidden />,
};

/** Offers every login method that this academy has enabled. */
export function AuthForm(props: AuthProps) {
  const { mode, onModeChange, redirect, onDone } = props;
  const { dialCodes, social } = config.auth;
  const [byPhone, { toggle }] = useDisclosure();
  const leaving = useMutation({ mutationFn: redirectToProvider });
  const Other = byPhone ? IconMail : IconDeviceMobile;

  return (
    <Stack gap="sm">
      {byPhone ? (
        <PhoneForm key={mode} isSignUp={mode === 'signUp'} redirect={redirect} onDone={onDone} />
      ) : (
        <EmailForm key={String(mode === 'signUp')} {...props} />
      )}
      {mode !== 'forgot' && (
        <>
          {(dialCodes ?? social) && <Divider label={t('or')} />}
          {dialCodes && (
            <Button variant="default" leftSection={<Other size={18} aria-hidden />} onClick={toggle}>
              {byPhone ? t('Use my email') : t('Use my mobile')}
            </Button>
          )}
          <Group grow gap="sm">
            {social?.providers.map((provider) => (
              <Button
                key={provider}
                variant="default"
                px="xs"
                leftSection={LOGOS[provider]}
                loading={leaving.isPending && leaving.variables.provider === provider}
                onClick={() => leaving.mutate({ provider, redirect })}
              >
                {provider}
              </Button>
            ))}
          </Group>
          <FormError error={leaving.error} />
          <Text ta="center" size="sm">
            {mode === 'login' ? t('New here?') : t('Already registered?')}{' '}
            <Anchor
              component="button"
              size="sm"
              fw={600}
              mih={44}
              onClick={() => onModeChange(mode === 'login' ? 'signUp' : 'login')}
            >
              {mode === 'login' ? t('Create an account') : t('Login instead')}
            </Anchor>
          </Text>
        </>
      )}
    </Stack>
  );
}
