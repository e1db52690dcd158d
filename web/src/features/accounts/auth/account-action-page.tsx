import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { PageLoader } from '@/ui/page-loader';
import { Redirect } from '@/ui/redirect';
import { confirmEmail, isInvalidLinkError } from './actions';
import { Confirmed } from './confirmed';
import { Expired } from './expired';
import { ResetPassword } from './reset-password';

function VerifyEmail({ code, ...props }: { email: string; code: string; redirect: string }) {
  const { email } = props;
  const confirmation = useQuery({
    queryKey: ['confirm-email', email, code],
    queryFn: () => confirmEmail(email, code),
    staleTime: Infinity,
  });
  if (isInvalidLinkError(confirmation.error)) return <Expired {...props} />;
  return (
    <Loaded query={confirmation} what={t('your confirmation')} skeleton={<PageLoader />}>
      {(outcome) => <Confirmed {...props} {...outcome} />}
    </Loaded>
  );
}

function Action({ query }: { query: URLSearchParams }) {
  const {
    mode,
    user: email,
    oobCode: code,
    continueUrl,
    expires,
  }: Partial<Record<string, string>> = Object.fromEntries(query);
  const redirect = safeRedirectPath(continueUrl, location.origin);

  if (mode === 'recoverEmail') return <Redirect to="/" />;
  if (mode === 'signIn') {
    const onward = new URL(redirect, location.origin);
    for (const [name, value] of query) if (name !== 'continueUrl') onward.searchParams.set(name, value);
    return (
      <Redirect
        to={onward.pathname === location.pathname ? '/' : safeRedirectPath(onward.href, location.origin)}
      />
    );
  }
  if (mode === 'resetPassword' && email)
    return (
      <ResetPassword email={email} code={code} redirect={redirect} expiresAt={Number(expires ?? Infinity)} />
    );
  if (mode === 'verifyEmail' && email && code)
    return <VerifyEmail email={email} code={code} redirect={redirect} />;
  return <Expired redirect={redirect} />;
}

/** Where the links in our e-mails lead. */
export default function AccountActionPage() {
  const [query] = useSearchParams();
  return (
    <Page title={t('Your account')} width="narrow">
      <Action query={query} />
    </Page>
  );
}
