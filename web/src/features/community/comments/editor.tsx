import { Stack } from '@mantine/core';
import type { Comment } from '#shared/community/comments/api';
import { MAX_COMMENT_LENGTH } from '#shared/community/comments/rules';
import { t } from '#shared/text/messages';
import { useDraft } from '@/lib/drafts';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { WritingBox } from '@/ui/writing-box';
import { useEdit } from './queries';

interface Props {
  lectureId: string;
  comment: Comment;
  onClose: () => void;
}

export function Editor({ lectureId, comment, onClose }: Props) {
  const [text = comment.text, setText] = useDraft<string>(`edit ${comment.id}`);
  const edit = useEdit(lectureId, comment.id);
  const isReady = !!text.trim() && !edit.isPending;
  function close() {
    setText(undefined);
    onClose();
  }
  const save = () => void (isReady && edit.mutateAsync(text).then(close, () => undefined));
  return (
    <Stack gap="xs">
      <WritingBox
        maxLength={MAX_COMMENT_LENGTH}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it appears because Edit was pressed
        autoFocus
        aria-label={t('Your words')}
        readOnly={edit.isPending}
        value={text}
        onChange={setText}
        onEnter={save}
      />
      <FormError error={edit.error} />
      <FormButtons disabled={!text.trim()} loading={edit.isPending} onClick={save} onCancel={close}>
        {t('Save')}
      </FormButtons>
    </Stack>
  );
}
