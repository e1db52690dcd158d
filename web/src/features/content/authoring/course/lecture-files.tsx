import { ActionIcon, Alert, Button, Group, NativeSelect, Stack, Text, Title } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import type { StudioItem } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { nameOfLanguage } from '#shared/text/content-languages';
import { formatClockTime } from '@/lib/format';
import { ChooseFiles } from '../choose-files';
import { editCourse, notifyOnFailure } from '../queries';
import { uploadTo } from '../uploads/queue';
import { ItemState } from './item-row';
import { PosterField } from './poster-field';

const LANGUAGES = 'en hi bn gu kn ml mr or pa ta te ur'
  .split(' ')
  .map((value) => ({ value, label: nameOfLanguage(value) }));

function Video({ item }: { item: StudioItem }) {
  const { id, upload, ready, durationSeconds, fields } = item;
  const isWorking = upload && !upload.error;
  return (
    <Stack gap="xs" align="start">
      <Group gap="xs">
        <Title order={3}>Video file</Title>
        <ItemState item={item} />
      </Group>
      {upload?.error ? (
        <Alert color="red" w="100%" title={`${upload.name} cannot be used`} className="breakable">
          {upload.error}
        </Alert>
      ) : (
        <Text size="sm" c="dimmed">
          {isWorking && `${upload.name} is being prepared. You may leave this page.`}
          {!isWorking &&
            (ready && !fields.youtube
              ? `Ready, ${formatClockTime(durationSeconds ?? 0)} long.`
              : 'An uploaded video can be kept behind the paywall.')}
        </Text>
      )}
      <Group gap="xs">
        {!isWorking && (
          <ChooseFiles kinds={['video']} onPick={(file) => uploadTo({ id, slot: 'video' }, file)}>
            {ready || upload ? 'Replace the video' : 'Upload a video'}
          </ChooseFiles>
        )}
        {upload && (
          <Button
            variant="default"
            px="sm"
            onClick={() => notifyOnFailure(editCourse(parseId(id).courseId, { type: 'dropUpload', id }))}
          >
            {isWorking ? 'Cancel' : 'Dismiss'}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

function Captions({ item: { id, captions } }: { item: StudioItem }) {
  const [chosen, choose] = useState('');
  return (
    <Stack gap="xs">
      <Title order={3}>Captions</Title>
      {captions.map(({ language, content }) => (
        <Group key={language} justify="space-between" maw="20rem">
          <Text>{nameOfLanguage(language)}</Text>
          <ActionIcon
            aria-label={`Remove the ${nameOfLanguage(language)} captions`}
            onClick={() =>
              notifyOnFailure(
                editCourse(parseId(id).courseId, { type: 'removeCaptions', id, language, content }),
              )
            }
          >
            <IconTrash size={18} />
          </ActionIcon>
        </Group>
      ))}
      <Group gap="xs" align="end">
        <NativeSelect
          label="Language"
          data={[{ value: '', label: "By the file's name, or English" }, ...LANGUAGES]}
          value={chosen}
          onChange={(event) => choose(event.currentTarget.value)}
        />
        <ChooseFiles
          kinds={['captions']}
          onPick={(file) => uploadTo({ id, slot: 'captions', language: chosen || undefined }, file)}
        >
          Upload captions
        </ChooseFiles>
      </Group>
    </Stack>
  );
}

export function LectureFiles({ item }: { item: StudioItem }) {
  return (
    <>
      <Video item={item} />
      {!item.fields.youtube && <Captions item={item} />}
      <Stack gap="xs">
        <Title order={3}>Poster</Title>
        <PosterField owner={item} />
      </Stack>
    </>
  );
}
