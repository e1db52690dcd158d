import { Checkbox, Group, Image, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import type { StaffDoubt } from '#shared/teaching/doubts/staff-api';
import { useDraft } from '@/lib/drafts';
import { notify } from '@/lib/notify';
import { useAtLeast } from '@/lib/screen';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { MathBox } from '../composer/math-box';
import { placeLabel } from '../labels';
import { useDoubtsChange } from '../queries';
import { refOf } from './queries';

/** The student's photos may show their face or name, so only the teachers' are kept unless chosen. */
function proposalFor({ messages }: StaffDoubt) {
  const firstAnswer = messages.findIndex(({ from }) => from === 'teacher');
  const answers = messages.filter(({ from }) => from === 'teacher');
  const textOf = (some: typeof messages) => some.flatMap(({ text }) => text || []).join('\n\n');
  return {
    question: textOf(messages.slice(0, firstAnswer)),
    answer: textOf(answers),
    photos: answers.flatMap(({ photos }) => photos.map(({ path }) => path)),
  };
}

const mentions = (text: string, name: string) => {
  const wordsOf = (each: string) => each.toLowerCase().split(/[^\p{L}\p{M}]+/u);
  return wordsOf(name).some((word) => word.length > 2 && wordsOf(text).includes(word));
};

export function PublishDialog({ doubt, onClose }: { doubt: StaffDoubt; onClose: () => void }) {
  const [initial] = useState(doubt.publication ?? proposalFor(doubt));
  const [form = initial, setForm] = useDraft<typeof initial>(`publish ${doubt.id}`);
  const publish = useDoubtsChange(async () => {
    await staffApi.doubtsStaff.publish({ ...refOf(doubt), ...form });
    onClose();
    setForm(undefined);
    notify({ message: 'Published.' });
  });
  const photos = new Map(
    doubt.messages.flatMap(({ from, photos: own }) => own.map(({ path }) => [path, from])),
  );
  const warningFor = (text: string) =>
    mentions(text, doubt.student.name) && 'This seems to name the student.';

  return (
    <Dialog title="Publish this answer" size="40rem" fullScreen={!useAtLeast('sm')} onClose={onClose}>
      <Stack>
        <Text size="sm" c="dimmed" className="breakable">
          {placeLabel(doubt)}. Every student who may open that will see this, without the asker's name.
        </Text>
        {(['question', 'answer'] as const).map((field) => (
          <MathBox
            key={field}
            label={field === 'question' ? 'Question' : 'Answer'}
            description={warningFor(form[field])}
            minRows={2}
            value={form[field]}
            onChange={(text) => setForm({ ...form, [field]: text })}
          />
        ))}
        {photos.size > 0 && (
          <Checkbox.Group
            label="Photos to publish"
            description="Keep a student's photo only if it shows no name or face."
            value={form.photos}
            onChange={(paths) => setForm({ ...form, photos: paths })}
          >
            <Group mt="xs" align="start">
              {[...photos].map(([path, from], at) => (
                <Checkbox
                  key={path}
                  value={path}
                  label={
                    <>
                      {at + 1}. From the {from}
                      <Image src={path} alt="" w={110} h={110} mt={4} fit="contain" />
                    </>
                  }
                />
              ))}
            </Group>
          </Checkbox.Group>
        )}
        <FormError error={publish.error} />
        <FormButtons
          onCancel={() => {
            setForm(undefined);
            onClose();
          }}
          disabled={!form.question.trim() || !form.answer.trim()}
          loading={publish.isPending}
          onClick={() => publish.mutate()}
        >
          Publish
        </FormButtons>
      </Stack>
    </Dialog>
  );
}
