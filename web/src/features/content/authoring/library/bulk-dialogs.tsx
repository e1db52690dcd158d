import { Checkbox, Group, NativeSelect, Progress, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { splitTags } from '#shared/assessment/questions/tags';
import { pluralize } from '#shared/pluralize';
import { sumOf } from '#shared/sum';
import { readTypedNumber } from '#shared/typed-number';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { NumberField } from '@/ui/number-field';
import { labelsToChoices } from '@/ui/staff/choices';
import { withStudioRefetch } from '../queries';
import { LabelInput, LIBRARY_LABELS } from './labels';
import { sendInBatches } from './queries';
import { idsOf, type Selection } from './selection';

export interface ActionProps {
  selection: Selection;
  onDone: () => void;
  onClose: () => void;
}

/** Sends the selection in batches, and then says what `describe` makes of the replies. */
function useBulkAction<Reply>(
  { selection, onDone, onClose }: ActionProps,
  send: (ids: string[]) => Promise<Reply>,
  describe: (replies: Reply[]) => string,
) {
  const [percent, setPercent] = useState(0);
  const action = useMutation({
    mutationFn: () => withStudioRefetch(idsOf(selection).then((ids) => sendInBatches(ids, send, setPercent))),
    onSuccess(replies) {
      notify({ message: describe(replies) });
      onDone();
      onClose();
    },
  });
  const status = (
    <>
      {action.isPending && <Progress aria-label="Progress" color="teal" value={percent} />}
      <FormError error={action.error} />
    </>
  );
  return { ...action, status };
}

const BLANK = {
  subject: '',
  topic: '',
  difficulty: '',
  source: '',
  year: '',
  addTags: '',
  removeTags: '',
  examOnly: '',
  cleared: [] as string[],
};

function toEdit({ year, addTags, removeTags, examOnly, cleared, ...labels }: typeof BLANK) {
  const typed = LIBRARY_LABELS.filter((field) => cleared.includes(field) || labels[field].trim());
  return {
    set: {
      ...Object.fromEntries(typed.map((field) => [field, cleared.includes(field) ? '' : labels[field]])),
      year: cleared.includes('year') ? null : readTypedNumber(year) || undefined,
      examOnly: examOnly ? examOnly === 'yes' : undefined,
    },
    addTags: splitTags(addTags),
    removeTags: splitTags(removeTags),
  };
}

export function BulkEditDialog(props: ActionProps) {
  const form = useForm({ initialValues: BLANK });
  const action = useBulkAction(
    props,
    (ids) => staffApi.library.editQuestions({ ids, ...toEdit(form.values) }),
    (replies) => {
      const changed = sumOf(replies, (reply) => reply.changed);
      return `Changed ${pluralize(changed, 'question')}.`;
    },
  );
  const fieldProps = (field: (typeof LIBRARY_LABELS)[number] | 'year') => ({
    placeholder: 'No change',
    flex: 1,
    disabled: form.values.cleared.includes(field),
    ...form.getInputProps(field),
  });
  return (
    <Dialog
      title={`Change ${pluralize(props.selection.count, 'question')}`}
      size="32rem"
      onClose={props.onClose}
    >
      <form onSubmit={form.onSubmit(() => action.mutate())}>
        <Stack gap="sm">
          <Checkbox.Group {...form.getInputProps('cleared')}>
            {[...LIBRARY_LABELS, 'year' as const].map((field) => (
              <Group key={field} align="end" gap="sm" wrap="nowrap" mb="xs">
                {field === 'year' ? (
                  <NumberField label="Year" decimals={0} min={1900} max={2099} {...fieldProps(field)} />
                ) : (
                  <LabelInput field={field} subject={form.values.subject} {...fieldProps(field)} />
                )}
                <Checkbox value={field} size="md" py={10} label="Clear" aria-label={`Clear the ${field}`} />
              </Group>
            ))}
          </Checkbox.Group>
          <TextInput
            label="Tags to add"
            placeholder="Separated by commas"
            {...form.getInputProps('addTags')}
          />
          <TextInput
            label="Tags to remove"
            placeholder="Separated by commas"
            {...form.getInputProps('removeTags')}
          />
          <NativeSelect
            label="Exam-only"
            description="No quiz, practice or revision card shows an exam-only question. A certification's always is one."
            data={labelsToChoices({ '': 'No change', yes: 'Yes', no: 'No' })}
            {...form.getInputProps('examOnly')}
          />
          {action.status}
          <FormButtons
            type="submit"
            disabled={!form.isDirty()}
            loading={action.isPending}
            onCancel={props.onClose}
          >
            Change
          </FormButtons>
        </Stack>
      </form>
    </Dialog>
  );
}

export function DeleteDialog(props: ActionProps) {
  const action = useBulkAction(
    props,
    (ids) => staffApi.library.deleteQuestions({ ids }),
    (replies) => {
      const deleted = sumOf(replies, (reply) => reply.deleted);
      const kept = sumOf(replies, (reply) => reply.inUse);
      return `Deleted ${pluralize(deleted, 'question')}.${kept > 0 ? ` Kept ${kept} that a course uses.` : ''}`;
    },
  );
  const count = pluralize(props.selection.count, 'question');
  return (
    <Dialog title={`Delete ${count}?`} size="28rem" onClose={props.onClose}>
      <Stack gap="sm">
        <Text>
          They leave the library, practice and students' revision cards. Any that a quiz, a test or a
          certification uses is kept, and past results do not change.
        </Text>
        {action.status}
        <FormButtons loading={action.isPending} onClick={() => action.mutate()} onCancel={props.onClose}>
          Delete {count}
        </FormButtons>
      </Stack>
    </Dialog>
  );
}
