import { Button, Checkbox, Loader, Text } from '@mantine/core';
import {
  IconBrandPaypal,
  IconBuildingBank,
  IconChevronRight,
  IconCreditCard,
  IconQrcode,
  IconWallet,
} from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { msg, t } from '#shared/text/messages';
import { config } from '@/lib/config';
import { loadCheckout, type PaymentMethod, popUpsAreUnreliable } from './razorpay';

const METHODS = [
  { method: 'upi', label: msg('UPI'), Symbol: IconQrcode },
  { method: 'card', label: msg('Card'), Symbol: IconCreditCard },
  { method: 'netbanking', label: msg('Netbanking'), Symbol: IconBuildingBank },
  { method: 'wallet', label: msg('Wallet'), Symbol: IconWallet },
  { method: 'paypal', label: 'PayPal', Symbol: IconBrandPaypal },
] as const;

interface Props {
  paying?: PaymentMethod;
  onPay: (method: PaymentMethod, inThisTab: boolean) => void;
}

export function PaymentMethods({ paying, onPay }: Props) {
  const [inThisTab, setInThisTab] = useState(popUpsAreUnreliable);
  // Preloads Razorpay's script while the student chooses. Paying retries the load, and shows any failure.
  useEffect(() => void loadCheckout().catch(() => undefined), []);

  return (
    <>
      {METHODS.filter(({ method }) => method !== 'paypal' || config.payments?.paypal).map(
        ({ method, label, Symbol }) => (
          <Button
            key={method}
            variant="default"
            h={56}
            fz="md"
            styles={{ label: { flex: 1 } }}
            disabled={!!paying}
            aria-busy={paying === method}
            leftSection={<Symbol stroke={1.5} aria-hidden />}
            rightSection={
              paying === method ? <Loader size="sm" /> : <IconChevronRight size={18} aria-hidden />
            }
            onClick={() => onPay(method, inThisTab)}
          >
            {t(label)}
          </Button>
        ),
      )}
      <Checkbox
        py="xs"
        label={t('Pay without pop-ups')}
        description={t("Choose this if your bank's window does not open.")}
        checked={inThisTab}
        onChange={() => setInThisTab(!inThisTab)}
      />
      <Text size="xs" c="dimmed">
        {t('Razorpay takes the payment. We never see your card or bank details.')}
      </Text>
    </>
  );
}
