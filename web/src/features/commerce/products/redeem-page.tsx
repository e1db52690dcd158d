import { Button, Stack, TextInput } from '@mantine/core';
import { IconCircleCheck, IconTicket } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { describeEnd } from '#shared/commerce/products/validity';
import { t } from '#shared/text/messages';
import { messageOf } from '@/lib/api-error';
import { Message } from '@/ui/message';
import { Page } from '@/ui/page';
import { storePathOf } from './purchase';
import { useRedeemCode } from './queries';

/** A link only fills the code in, since it works once and may have been opened in the wrong account. */
export default function RedeemPage() {
  const [code, setCode] = useState(useSearchParams()[0].get('code') ?? '');
  const redeeming = useRedeemCode();
  const holding = redeeming.data;
  return (
    <Page title={t('Use a code')} width="narrow">
      {holding ? (
        <Message
          icon={IconCircleCheck}
          tone="teal"
          level={1}
          title={t('You have {name}', { name: holding.name })}
          text={t('It is yours {end}.', { end: describeEnd(holding.until) })}
        >
          <Button component={Link} to={storePathOf(holding.productId)} replace>
            {t('Start learning')}
          </Button>
        </Message>
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            redeeming.mutate(code.trim());
          }}
        >
          <Message
            icon={IconTicket}
            tone="teal"
            level={1}
            title={t('Use a code')}
            text={t(
              'A code from your college or academy works once, for the account that you are logged in to. A discount coupon goes in at checkout.',
            )}
          />
          <Stack gap="sm">
            <TextInput
              label={t('Code')}
              required
              withAsterisk={false}
              maxLength={60}
              autoCapitalize="characters"
              autoComplete="off"
              spellCheck={false}
              value={code}
              error={redeeming.error && messageOf(redeeming.error)}
              onChange={(event) => {
                setCode(event.currentTarget.value);
                if (redeeming.isError) redeeming.reset();
              }}
            />
            <Button type="submit" loading={redeeming.isPending}>
              {t('Use this code')}
            </Button>
          </Stack>
        </form>
      )}
    </Page>
  );
}
