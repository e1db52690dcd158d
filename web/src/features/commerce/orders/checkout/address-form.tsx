import { Button, Group, NativeSelect, SimpleGrid, Stack, Text, TextInput, Title } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { useState } from 'react';
import { toE164 } from '#shared/accounts/phone';
import { type Address, addressProblems } from '#shared/commerce/orders/address';
import { INDIA, INDIAN_STATES } from '#shared/commerce/orders/states';
import { t } from '#shared/text/messages';
import { useCountries } from '@/lib/countries';
import { useMe } from '@/lib/me';
import { CountryPicker } from '@/ui/country-picker';
import { FormError } from '@/ui/form-error';
import { useSaveAddress, useStates } from './queries';

const STATES_OF_INDIA = Object.values(INDIAN_STATES).toSorted();

/** In India the state decides the tax, so it comes from the list. Elsewhere the list only suggests. */
function StateField({ form }: { form: UseFormReturnType<Address> }) {
  const { country } = form.values;
  const suggestions = useStates(country).data?.states;
  const field = { label: t('State'), autoComplete: 'address-level1', ...form.getInputProps('state') };
  if (country === INDIA)
    return <NativeSelect data={[{ value: '', label: t('Choose…') }, ...STATES_OF_INDIA]} {...field} />;
  return (
    <div>
      <TextInput list="states" {...field} />
      <datalist id="states">
        {suggestions?.map((state) => (
          <option key={state}>{state}</option>
        ))}
      </datalist>
    </div>
  );
}

interface Props {
  saved: Address | null;
  action: string;
  onSaved: () => void;
  /** Absent when there is nothing to go back to. */
  onCancel?: () => void;
}

export function AddressForm({ saved, action, onSaved, onCancel }: Props) {
  const name = useMe().data?.name ?? '';
  const countries = useCountries().data?.countries;
  // Until a dial code is chosen, that of the address's country is used.
  const [prefix, setPrefix] = useState<string>();
  const save = useSaveAddress();
  const form = useForm<Address>({
    initialValues: saved ?? {
      name,
      number: '',
      address: '',
      city: '',
      state: '',
      pincode: '',
      country: INDIA,
    },
    validate: addressProblems,
  });
  form.watch('country', () => form.setFieldValue('state', ''));
  const country = countries?.find(({ code }) => code === form.values.country);
  const hasOwnPrefix = form.values.number.trim().startsWith('+');

  const submit = form.onSubmit(
    (address) =>
      save.mutate(
        { ...address, number: prefix ? toE164(address.number, prefix) : address.number },
        { onSuccess: onSaved },
      ),
    (problems) => form.getInputNode(Object.keys(problems)[0] ?? '')?.focus(),
  );

  return (
    <form noValidate onSubmit={submit}>
      <Stack maw={560}>
        <div>
          <Title order={2}>{saved ? t('Edit address') : t('Add an address')}</Title>
          <Text size="sm" c="dimmed">
            {t('It goes on your invoice. Nothing is posted to it.')}
          </Text>
        </div>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput label={t('Name')} autoComplete="name" {...form.getInputProps('name')} />
          <Group gap="xs" align="start" wrap="nowrap">
            {!hasOwnPrefix && (
              <CountryPicker
                label={t('Code')}
                width={104}
                shown={prefix ?? country?.dialCode ?? '+'}
                offers={({ dialCode }) => !!dialCode}
                onPick={({ dialCode }) => setPrefix(dialCode)}
              />
            )}
            <TextInput
              label={t('Mobile number')}
              type="tel"
              autoComplete="tel"
              flex={1}
              {...form.getInputProps('number')}
            />
          </Group>
        </SimpleGrid>
        <TextInput label={t('Address')} autoComplete="street-address" {...form.getInputProps('address')} />
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <CountryPicker
            label={t('Country')}
            shown={country?.name ?? form.values.country}
            onPick={({ code }) => code !== form.values.country && form.setFieldValue('country', code)}
          />
          <StateField form={form} />
          <TextInput label={t('City')} autoComplete="address-level2" {...form.getInputProps('city')} />
          <TextInput
            label={t('Pincode')}
            autoComplete="postal-code"
            inputMode={form.values.country === INDIA ? 'numeric' : 'text'}
            {...form.getInputProps('pincode')}
          />
        </SimpleGrid>
        <FormError error={save.error} />
        <Group gap="xs">
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              {t('Cancel')}
            </Button>
          )}
          <Button type="submit" flex={1} loading={save.isPending}>
            {action}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
