import { Button, Group, Progress, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { VIDEO_EXTENSIONS } from '#shared/content/media/uploads';
import { RECORDINGS_CHAPTER } from '#shared/teaching/classes/rules';
import type { StaffClass } from '#shared/teaching/classes/staff-api';
import { Transfer } from '@/features/content/media/transfer';
import { invalidInput } from '@/lib/api-error';
import { formatDate } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { FilePicker } from '@/ui/file-picker';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import type { ClassFormProps } from './class-forms';
import { useDates } from './queries';

interface TypedRecording {
  name: string;
  placeId: string;
  paid: boolean;
  youtube?: string;
}

const UPLOADS = {
  startUpload: (file: { batch: string; path: string; size: number }) =>
    staffApi.recordings.startUpload({ ...file, kind: 'video' }),
  signPart: staffApi.recordings.signPart,
  finishUpload: staffApi.recordings.finishUpload,
};

/** Closing the form stops the upload. */
function useUpload() {
  const [transfer, setTransfer] = useState<Transfer>();
  const [percent, setPercent] = useState<number>();
  const [controller, setController] = useState<AbortController>();
  useEffect(() => () => controller?.abort(), [controller]);
  async function send() {
    const sending = new AbortController();
    setController(sending);
    return transfer?.send(sending.signal, () => setPercent((100 * transfer.sent) / transfer.file.size));
  }
  const choose = (file?: File) =>
    setTransfer(file && new Transfer(file, 'video', undefined, undefined, UPLOADS));
  return { file: transfer?.file, percent, choose, send };
}

export function RecordingDialog({ batch, live, onClose }: ClassFormProps & { live: StaffClass }) {
  const { file, percent, choose, send } = useUpload();
  const courses =
    useDates(batch.id).data?.courses ?? batch.courses.map((course) => ({ ...course, chapters: [] }));
  const places = courses.flatMap(({ id, name, chapters }) =>
    [{ id, name: RECORDINGS_CHAPTER }, ...chapters.filter((each) => each.name !== RECORDINGS_CHAPTER)].map(
      (chapter) => ({
        value: chapter.id,
        label: courses.length > 1 ? `${name}: ${chapter.name}` : chapter.name,
      }),
    ),
  );
  async function save(typed: TypedRecording) {
    if (!file && !typed.youtube) throw invalidInput('youtube: Give a link, or choose a video file');
    const upload = await send();
    await saveAndRefetch(
      staffApi.recordings.addRecording({ ...typed, upload, id: batch.id, classId: live.id }),
    );
  }
  const picker = () => (
    <>
      <Group gap="xs">
        {file ? (
          <Button variant="default" onClick={() => choose()}>
            Remove the file
          </Button>
        ) : (
          <FilePicker
            accept={VIDEO_EXTENSIONS.map((each) => `.${each}`).join()}
            inputProps={{ 'aria-label': 'Video file' }}
            onPick={choose}
          >
            {(props) => (
              <Button variant="default" {...props}>
                Or choose a video file
              </Button>
            )}
          </FilePicker>
        )}
        <Text size="sm" className="breakable" miw={0}>
          {file?.name}
        </Text>
      </Group>
      {file && percent !== undefined && <Progress aria-label="Uploaded" color="teal" value={percent} />}
    </>
  );
  return (
    <FormDialog
      title="Add the recording"
      text="It becomes a lecture of the course, for everyone who has that course, as soon as it is ready."
      fields={[
        { name: 'name', label: 'Name of the lecture' },
        { name: 'placeId', label: 'Chapter', kind: 'one', choices: places },
        { name: 'paid', label: 'Paid', kind: 'switch', hint: 'Otherwise any visitor can watch it.' },
        { name: 'youtube', label: 'YouTube link', optional: true, isShown: () => !file },
      ]}
      initial={{ name: `${live.title}, ${formatDate(live.startsAt)}`, paid: true }}
      renderNote={picker}
      submit="Add"
      save={save}
      onClose={onClose}
    />
  );
}
