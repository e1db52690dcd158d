import { Box, Button, Group, Stack, Text } from '@mantine/core';
import type { StudioCourse } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { Poster } from '@/ui/poster';
import { ChooseFiles } from '../choose-files';
import { editCourse, notifyOnFailure } from '../queries';
import { uploadTo } from '../uploads/queue';

/** The poster of a course or a lecture. */
export function PosterField({ owner: { id, poster } }: { owner: Pick<StudioCourse, 'id' | 'poster'> }) {
  return (
    <Stack gap="xs">
      <Box maw="20rem">
        <Poster src={poster?.url} sizes="20rem" />
      </Box>
      <Text size="sm" c="dimmed">
        JPEG, PNG or WebP, cropped to 16:9.
      </Text>
      <Group gap="xs">
        <ChooseFiles kinds={['picture']} onPick={(file) => uploadTo({ id, slot: 'poster' }, file)}>
          {poster ? 'Replace the image' : 'Upload an image'}
        </ChooseFiles>
        {poster && (
          <Button
            variant="default"
            px="sm"
            aria-label="Remove the image"
            onClick={() =>
              notifyOnFailure(
                editCourse(parseId(id).courseId, { type: 'removePoster', id, version: poster.version }),
              )
            }
          >
            Remove
          </Button>
        )}
      </Group>
    </Stack>
  );
}
