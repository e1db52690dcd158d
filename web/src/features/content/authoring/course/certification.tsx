import { Alert, Button, Group, NativeSelect, SimpleGrid, Stack, Text, TextInput, Title } from '@mantine/core';
import { IconCertificate } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MAX_TEST_MINUTES, MAX_TEST_QUESTIONS } from '#shared/assessment/grading/attempts';
import type { StudioCourse } from '#shared/content/authoring/api';
import {
  BANK_TO_TEST_RATIO,
  MAX_COINS,
  MAX_NAME_LENGTH,
  MAX_RETAKE_DAYS,
} from '#shared/content/authoring/limits';
import { pluralize } from '#shared/pluralize';
import { bankPath } from '@/features/content/catalog/studio-paths';
import { site } from '@/lib/site';
import { Message } from '@/ui/message';
import { NumberField } from '@/ui/number-field';
import { editCourse, notifyOnFailure } from '../queries';
import { SharedForm, useSharedForm } from '../shared-form';
import { RemoveDialog } from './remove-dialog';
import { ShuffleField } from './shuffle-field';

const SIGNATURES = [
  { value: '1', label: "The academy's" },
  { value: '2', label: "The first instructor's and the academy's" },
];

function Settings({
  id,
  fields,
  stamp,
  bankSize,
}: { id: string } & NonNullable<StudioCourse['certification']>) {
  const form = useSharedForm(fields, (changes) => editCourse(id, { type: 'certification', ...changes }));
  const [removing, setRemoving] = useState(false);
  const needed = BANK_TO_TEST_RATIO * form.values.questionCount;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
      <SharedForm form={form}>
        <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'end' }}>
          <NumberField label="Questions" required {...form.number('questionCount', MAX_TEST_QUESTIONS)} />
          <NumberField label="Minutes" required {...form.number('minutes', MAX_TEST_MINUTES)} />
          <NumberField
            label={`Price in ${site.brand.words.coins}`}
            required
            {...form.number('price', MAX_COINS)}
          />
          <NumberField label="Retake price" required {...form.number('retakePrice', form.values.price)} />
        </SimpleGrid>
        <NumberField
          label="Days for which the retake price holds"
          required
          {...form.number('retakeDays', MAX_RETAKE_DAYS)}
        />
        <ShuffleField {...form.flag('shuffleOptions')} />
        <NativeSelect
          label="Signatures"
          data={SIGNATURES}
          value={form.values.signatures}
          onChange={(event) => form.change('signatures', event.currentTarget.value === '2' ? 2 : 1)}
        />
        <TextInput
          label="Who signs for the academy"
          placeholder="The academy's own name"
          maxLength={MAX_NAME_LENGTH}
          {...form.text('signatory')}
        />
      </SharedForm>
      <Stack gap="xs">
        <Title order={3}>Question bank</Title>
        <Text>It has {pluralize(bankSize, 'question')}, and each test draws from them at random.</Text>
        {bankSize < needed && (
          <Alert color="orange">
            It needs {needed} before the course can be published: {BANK_TO_TEST_RATIO} times the test, so that
            retakes do not reveal it.
          </Alert>
        )}
        <Group gap="xs">
          <Button component={Link} to={bankPath(id)} variant="default">
            Edit the questions
          </Button>
          <Button variant="light" color="red" onClick={() => setRemoving(true)}>
            Remove the certification
          </Button>
        </Group>
      </Stack>
      {removing && (
        <RemoveDialog
          what="the certification and its questions"
          thing={{ id, stamp }}
          onClose={() => setRemoving(false)}
        />
      )}
    </SimpleGrid>
  );
}

export function Certification({ course: { id, certification } }: { course: StudioCourse }) {
  if (certification) return <Settings id={id} {...certification} />;
  return (
    <Message
      icon={IconCertificate}
      tone="teal"
      level={3}
      title="No certification"
      text={`Students ${site.features.coins ? `pay for a timed test in ${site.brand.words.coins}` : 'who have the course take a timed test'}, and a pass earns a verifiable certificate.`}
    >
      <Button onClick={() => notifyOnFailure(editCourse(id, { type: 'addCertification' }))}>
        Offer a certification
      </Button>
    </Message>
  );
}
