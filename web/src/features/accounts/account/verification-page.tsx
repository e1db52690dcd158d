import { Anchor, Button, Stack, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCircleCheck } from '@tabler/icons-react';
import { Link, useNavigate } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { CodeEntry } from '@/features/accounts/auth/code-entry';
import {
  answerLoginCode,
  confirmPhone,
  resendSignUpCode,
  sendLoginCode,
} from '@/features/accounts/auth/phone-actions';
import { useMe, useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { notify } from '@/lib/notify';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Redirect } from '@/ui/redirect';
import { NameDialog } from './dialogs';
import { Picture } from './picture';

function SetUp({ redirect }: { redirect: string }) {
  const [isNaming, naming] = useDisclosure();
  return (
    <Loaded query={useMe()} what={t('your account')} skeleton={<PageLoader />}>
      {(me) => (
        <Stack gap="lg">
          <Title>{t("Almost done! Let's set up a profile picture")}</Title>
          <Picture {...me} />
          {!me.name && (
            <Anchor component="button" mih={44} w="fit-content" fw={600} onClick={naming.open}>
              {t('Add Name')}
            </Anchor>
          )}
          <Button component={Link} to={redirect === '/' ? '/home' : redirect} replace>
            {redirect === '/' ? t('TAKE ME HOME') : t('CONTINUE')}
          </Button>
          {isNaming && <NameDialog onClose={naming.close} />}
        </Stack>
      )}
    </Loaded>
  );
}

function Step() {
  const navigate = useNavigate();
  const signedIn = !!useUserId();
  const {
    number,
    redirect: asked,
    isLogin,
  } = useNavigationState<{ number: string; redirect: string; isLogin: boolean }>();
  const redirect = safeRedirectPath(asked);

  async function confirm(phone: string, code: string) {
    if (await confirmPhone(phone, code)) return;
    notify({ tone: 'success', message: t('Your number is verified. Please log in with it.') });
    await navigate('/login', { replace: true, state: { redirect } });
  }

  if (!number) return signedIn ? <SetUp redirect={redirect} /> : <Redirect to="/" />;
  if (signedIn && isLogin) return <Redirect to={redirect} />;
  if (signedIn) {
    return (
      <Message icon={IconCircleCheck} tone="teal" level={1} title={t('Verified!')}>
        <Button component={Link} to="/user-verification" replace state={{ redirect }}>
          {t('Next')}
        </Button>
      </Message>
    );
  }
  return (
    <Stack>
      <Title>{t('Verify your number')}</Title>
      <CodeEntry
        sentTo={number}
        onCode={(code) => (isLogin ? answerLoginCode(code) : confirm(number, code))}
        onResend={() => (isLogin ? sendLoginCode : resendSignUpCode)(number)}
        onRestart={() =>
          void navigate('/login', { replace: true, state: { mode: isLogin ? 'login' : 'signUp', redirect } })
        }
      />
    </Stack>
  );
}

export default function VerificationPage() {
  return (
    <Page title={t('Your account')} width="narrow">
      <Step />
    </Page>
  );
}
