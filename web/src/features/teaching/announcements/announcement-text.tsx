import { Anchor, Text } from '@mantine/core';

/** Captures, so that `split` keeps each address. A sentence's closing mark is not part of one. */
const ADDRESS = /(https:\/\/[^\s<>"]*[^\s<>".,;:!?)'।])/;

/** Plain text as it was typed, with its web addresses as links. */
export function AnnouncementText({ text }: { text: string }) {
  return (
    <Text className="breakable" style={{ whiteSpace: 'pre-wrap' }}>
      {text.split(ADDRESS).map((part, at) =>
        at % 2 ? (
          <Anchor key={at} href={part} target="_blank" rel="noreferrer" underline="always">
            {part}
          </Anchor>
        ) : (
          part
        ),
      )}
    </Text>
  );
}
