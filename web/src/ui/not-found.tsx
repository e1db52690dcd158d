import { Button } from '@mantine/core';
import { IconMapSearch } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { setPageOutcome } from '@/lib/rendering';
import { Message } from './message';
import { Page } from './page';

export function NotFound({
  text = t("Sorry, the page you're trying to access is not available."),
}: {
  text?: string;
}) {
  setPageOutcome({ isNotFound: true });
  return (
    <Page title={t('Page not found')}>
      <meta name="robots" content="noindex" />
      <Message icon={IconMapSearch} tone="primary" level={1} title={t('Page not found')} text={text}>
        <Button component={Link} to="/">
          {t('Take me home')}
        </Button>
      </Message>
    </Page>
  );
}
