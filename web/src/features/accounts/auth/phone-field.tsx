import { Group, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { DEFAULT_DIAL_CODE, toE164 } from '#shared/accounts/phone';
import { phoneProblem } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { config } from '@/lib/config';
import type { Country } from '@/lib/countries';
import { CountryPicker } from '@/ui/country-picker';

export interface TypedPhone {
  dialCode: string;
  number: string;
}

export const emptyPhone = (): TypedPhone => ({
  dialCode: config.auth.dialCodes?.[0] ?? DEFAULT_DIAL_CODE,
  number: '',
});

export const checkNumber = (number: string, { dialCode }: TypedPhone) => phoneProblem(number, dialCode);

export const phoneOf = ({ number, dialCode }: TypedPhone) => toE164(number, dialCode);

/** An allowed prefix may be longer or shorter than its country's dial code. */
const canReceiveSms = ({ dialCode }: Country) =>
  !!dialCode &&
  !!config.auth.dialCodes?.some((prefix) => prefix.startsWith(dialCode) || dialCode.startsWith(prefix));

export function PhoneField({ form }: { form: Pick<UseFormReturnType<TypedPhone>, 'getInputProps'> }) {
  const prefix = form.getInputProps('dialCode') as { value: string; onChange: (value?: string) => void };
  return (
    <Group gap="xs" align="start" wrap="nowrap">
      <CountryPicker
        label={t('Code')}
        width={104}
        shown={prefix.value}
        offers={canReceiveSms}
        onPick={({ dialCode }) => prefix.onChange(dialCode)}
      />
      <TextInput
        label={t('Mobile number')}
        type="tel"
        autoComplete="tel-national"
        flex={1}
        maxLength={24}
        data-autofocus
        {...form.getInputProps('number')}
      />
    </Group>
  );
}
