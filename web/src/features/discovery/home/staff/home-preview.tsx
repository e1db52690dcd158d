import { Box, Stack, Text } from '@mantine/core';
import type { MouseEvent } from 'react';
import type { AddedSection, HomeLayout } from '#shared/discovery/site/home';
import { Dialog } from '@/ui/dialog';
import { Sections } from '../sections';

interface Props {
  layout: HomeLayout;
  sections: AddedSection[];
  onClose: () => void;
}

function stayInPreview(event: MouseEvent) {
  if (!(event.target as Element).closest('a:not([target]), [data-opens-login]')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function HomePreview({ layout, sections, onClose }: Props) {
  return (
    <Dialog title="Preview" fullScreen onClose={onClose}>
      <Box maw="77rem" mx="auto" onClickCapture={stayInPreview}>
        <Text size="sm" c="dimmed" mb="md">
          This is what a visitor will see. Links within the site are switched off here.
        </Text>
        <Stack gap="xl">
          <Sections layout={layout} unsaved={sections} signedIn={false} />
        </Stack>
      </Box>
    </Dialog>
  );
}
