import { Button, Group, Stack, Text } from '@mantine/core';
import { MAX_COMMENT_LENGTH } from '#shared/community/comments/rules';
import { msg, t } from '#shared/text/messages';
import { useDraft } from '@/lib/drafts';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { FormError } from '@/ui/form-error';
import { WritingBox } from '@/ui/writing-box';
import { usePost } from './queries';

export const LOGIN_TO_COMMENT = msg('Login to comment.');

const WARN_WITHIN = 200;

interface Props {
  lectureId: string;
  replyTo?: { id: string; name: string };
  onPosted?: (id: string) => void;
}

/** The id is an idempotency key for this text, so that a retry after a lost response posts nothing twice. */
const draftOf = (text: string) => ({ text, draftId: crypto.randomUUID() });

export function Composer({ lectureId, replyTo, onPosted }: Props) {
  const [draft, setDraft] = useDraft<ReturnType<typeof draftOf>>(
    `comment ${lectureId} ${replyTo?.id ?? 'new'}`,
  );
  const text = draft?.text ?? '';
  const post = usePost(lectureId, replyTo?.id);
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const label = replyTo ? t('Reply to {name}', { name: replyTo.name }) : t('Add a comment');
  const room = MAX_COMMENT_LENGTH - text.length;
  const hasWords = !!text.trim();

  function submit() {
    if (!signedIn) suggest(LOGIN_TO_COMMENT);
    if (!signedIn || !draft || !hasWords || post.isPending) return;
    // The callbacks of `mutate` are skipped once the box has closed, which would leave what was sent as a draft.
    post.mutateAsync(draft).then(
      ({ id }) => {
        setDraft(undefined);
        onPosted?.(id);
      },
      () => undefined,
    );
  }

  return (
    <Stack gap="xs">
      <WritingBox
        maxLength={MAX_COMMENT_LENGTH}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it appears because Reply was pressed
        autoFocus={!!replyTo}
        aria-label={label}
        placeholder={label}
        readOnly={post.isPending}
        value={text}
        onClick={() => !signedIn && suggest(LOGIN_TO_COMMENT)}
        onChange={(typed) => setDraft(draftOf(typed))}
        onEnter={submit}
      />
      <FormError error={post.error} />
      {hasWords && (
        <Group justify="end" gap="sm">
          {room < WARN_WITHIN && (
            <Text size="sm" c="dimmed">
              {t('{count} left', { count: room })}
            </Text>
          )}
          <Button loading={post.isPending} onClick={submit}>
            {t('Submit')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
