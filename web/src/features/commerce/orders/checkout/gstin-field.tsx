import { Button, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { gstinProblem, MAX_LEGAL_NAME_LENGTH, normalizeGstin } from '#shared/commerce/orders/gstin';
import { t } from '#shared/text/messages';
import { FormError } from '@/ui/form-error';
import { AppliedCode } from './applied';
import type { Basket } from './queries';

interface Props {
  applied?: string;
  onChange: (business: Pick<Basket, 'gstin' | 'legalName'>) => Promise<unknown>;
}

export function GstinField({ applied, onChange }: Props) {
  const [expanded, { toggle }] = useDisclosure();
  const form = useForm({ initialValues: { gstin: '', legalName: '' }, validate: { gstin: gstinProblem } });
  const adding = useMutation({
    mutationFn: ({ gstin, legalName }: typeof form.values) =>
      onChange({ gstin: normalizeGstin(gstin), legalName: legalName.trim() || undefined }),
  });

  if (applied) {
    return (
      <AppliedCode
        value={applied}
        message={t('GSTIN number has been added.')}
        onRemove={() => onChange({ gstin: undefined, legalName: undefined })}
      />
    );
  }
  const Chevron = expanded ? IconChevronUp : IconChevronDown;
  return (
    <div>
      <Button
        variant="transparent"
        c="inherit"
        px={0}
        fullWidth
        justify="space-between"
        aria-expanded={expanded}
        rightSection={<Chevron size={18} aria-hidden />}
        onClick={toggle}
      >
        {t('Have a GST number?')}
      </Button>
      {expanded && (
        <form noValidate onSubmit={form.onSubmit((values) => adding.mutate(values))}>
          <Stack gap="xs">
            <TextInput
              label={t('GSTIN')}
              autoCapitalize="characters"
              autoComplete="off"
              {...form.getInputProps('gstin')}
            />
            <TextInput
              label={t('Legal name of the business')}
              autoComplete="organization"
              maxLength={MAX_LEGAL_NAME_LENGTH}
              {...form.getInputProps('legalName')}
            />
            <FormError error={adding.error} />
            <Button type="submit" variant="default" loading={adding.isPending}>
              {t('Add GSTIN')}
            </Button>
          </Stack>
        </form>
      )}
    </div>
  );
}
