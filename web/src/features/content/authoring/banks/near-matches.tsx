import { Alert, Checkbox, Stack, Text } from '@mantine/core';
import type { NearMatch } from '#shared/assessment/library/fields';
import { pluralize } from '#shared/pluralize';
import { RichText } from '@/features/assessment/questions/rich-text';

interface Props {
  matches: NearMatch[];
  /** The ids of the stored questions that the file corrects. */
  accepted: string[];
  onChange: (accepted: string[]) => void;
}

/** Lets an author say which rows correct a stored question, and which are new. */
export function NearMatches({ matches, accepted, onChange }: Props) {
  if (matches.length === 0) return null;
  return (
    <Alert
      color="gray"
      title={pluralize(matches.length, 'possible duplicate')}
      role="note"
      styles={{ body: { minWidth: 0 } }}
    >
      <Stack gap="sm" mah={420} style={{ overflowY: 'auto' }}>
        <Text size="sm">
          Tick each row that corrects the stored question, which then keeps its statistics and cards. The
          others are added as new.
        </Text>
        {matches.map(({ id, line, stored, written }) => (
          <div key={id}>
            <Checkbox
              size="md"
              py={10}
              label={`Line ${line} is a correction`}
              checked={accepted.includes(id)}
              onChange={({ currentTarget }) =>
                onChange(currentTarget.checked ? [...accepted, id] : accepted.filter((each) => each !== id))
              }
            />
            <Text size="xs" fw={700}>
              Stored
            </Text>
            <RichText {...stored} />
            <Text size="xs" fw={700} mt={4}>
              In the file
            </Text>
            <RichText {...written} />
          </div>
        ))}
      </Stack>
    </Alert>
  );
}
