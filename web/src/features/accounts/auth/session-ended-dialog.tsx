import { Text } from '@mantine/core';
import { LOGOUT_REASONS } from '#shared/accounts/auth/logout-reasons';
import { t } from '#shared/text/messages';
import { closeDialog } from '@/lib/dialogs';
import { isTestRunning } from '@/lib/offline/running-tests';
import { site } from '@/lib/site';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';

export default function SessionEndedDialog({ message }: { message: string }) {
  const hasReason = Object.values(LOGOUT_REASONS).some((reason) => t(reason) === message);
  const { prompt } = useAuthPrompt();
  function logInAgain() {
    closeDialog();
    prompt('login');
  }
  return (
    <Dialog title={t('Logged out')} size="26rem" onClose={closeDialog}>
      <Text mb="lg">
        {t("You've been logged out from {academy}.", { academy: site.brand.name })}{' '}
        {hasReason ? message : t('This may have been caused by using more than one device or browser.')}
      </Text>
      {isTestRunning() && (
        <Text mb="lg" fw={600}>
          {t("Your test's clock is still running. Log in here again to send your latest answers and go on.")}
        </Text>
      )}
      <FormButtons onCancel={closeDialog} data-autofocus onClick={logInAgain}>
        {t('Login')}
      </FormButtons>
    </Dialog>
  );
}
