import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { messageOf } from '@/lib/api-error';
import { humanizeName } from '@/lib/format';

/** The server names an invalid field by its path, as in `question.options.2.text: Fill this in`. */
const withFieldInWords = (message: string) =>
  message.replace(/^(?:[a-z]\w*\.|\d+\.)*([a-z]\w*)(?:\.\d+)*(?=: )/, (_, name: string) =>
    humanizeName(name),
  );

export function FormError({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <Alert color="red" p="sm" icon={<IconAlertCircle aria-hidden />}>
      {withFieldInWords(messageOf(error))}
    </Alert>
  );
}
