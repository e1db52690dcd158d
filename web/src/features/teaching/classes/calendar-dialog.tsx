import { Button, Skeleton, Stack, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';
import { Dialog } from '@/ui/dialog';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';

function Ways({ path, onReplaced }: { path: string; onReplaced: () => Promise<unknown> }) {
  const clipboard = useClipboard();
  const replace = useMutation({
    mutationFn: () => api.classes.getCalendarPath({ replaces: path }).then(onReplaced),
  });
  const url = location.origin + path;
  const webcal = `webcal://${location.host}${path}`;
  return (
    <Stack gap="xs">
      <Text size="sm">
        {t(
          'Your calendar then follows the timetable. It may take some hours to show a change, so we also notify you.',
        )}
      </Text>
      <Button
        component="a"
        href={`https://calendar.google.com/calendar/r?cid=${encodeURIComponent(webcal)}`}
        target="_blank"
        rel="noreferrer"
      >
        {t('Google Calendar')}
      </Button>
      <Button component="a" href={webcal} variant="default">
        {t('Apple Calendar or Outlook')}
      </Button>
      <TextInput
        label={t('Or subscribe to this address')}
        description={t('Whoever has it can see your timetable, but cannot join a class.')}
        size="md"
        readOnly
        value={url}
        error={clipboard.error && t('Select the address and copy it yourself.')}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="default" onClick={() => clipboard.copy(url)}>
        {clipboard.copied ? t('Copied') : t('Copy the address')}
      </Button>
      <Button variant="subtle" loading={replace.isPending} onClick={() => replace.mutate()}>
        {t('Replace this address')}
      </Button>
      <FormError error={replace.error} />
    </Stack>
  );
}

export function CalendarDialog({ onClose }: { onClose: () => void }) {
  const query = usePersonalQuery(['calendarPath'], () => api.classes.getCalendarPath({}), { gcTime: 0 });
  return (
    <Dialog title={t('Add to your calendar')} size="26rem" onClose={onClose}>
      <Loaded query={query} what={t("your calendar's address")} skeleton={<Skeleton h={320} />}>
        {({ path }) => <Ways path={path} onReplaced={query.refetch} />}
      </Loaded>
    </Dialog>
  );
}
