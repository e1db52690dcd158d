import { Title } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { safeRedirectPath } from '#shared/site-path';
import { t } from '#shared/text/messages';
import { useUserId } from '@/lib/me';
import { useNavigationState } from '@/lib/navigation';
import { site } from '@/lib/site';
import { Emblem } from '@/ui/logo';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { AuthForm } from './auth-form';
import { AUTH_TITLES, type AuthMode } from './email-form';
import classes from './login-page.module.css';

/** Redirecting to one of these paths after logging in would loop. */
const AUTH_FLOW_PATHS = /^\/(login|regist(e?)ration-success|user-management|user-verification)\b/;

export default function LoginPage() {
  const navigate = useNavigate();
  const state = useNavigationState<{ mode: AuthMode; redirect: string; email: string }>();
  const { mode = 'login', email } = state;
  const redirect = AUTH_FLOW_PATHS.test(state.redirect ?? '') ? '/' : safeRedirectPath(state.redirect);

  if (useUserId()) return <Redirect to={redirect} />;
  return (
    <Page title={t(AUTH_TITLES[mode])} width="medium">
      <div className={classes.layout}>
        <div className={classes.banner}>
          <svg viewBox="0 0 40 40" aria-hidden>
            <Emblem />
          </svg>
          <strong>{t('Redefining Education')}</strong>
          <p>
            {t('Welcome to {academy}! Sign up now to explore more exciting features', {
              academy: site.brand.name,
            })}
          </p>
        </div>
        <div className={classes.form}>
          <Title mb="md">{t(AUTH_TITLES[mode])}</Title>
          <AuthForm
            mode={mode}
            onModeChange={(next) =>
              void navigate('/login', { replace: true, state: { ...state, mode: next } })
            }
            email={email}
            redirect={redirect}
          />
        </div>
      </div>
    </Page>
  );
}
