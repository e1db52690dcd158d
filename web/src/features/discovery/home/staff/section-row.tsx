import { ActionIcon, Button, Group, Paper, Switch } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconTrash } from '@tabler/icons-react';
import type { HomeSection } from '#shared/discovery/site/home';
import { describeSection } from './section-kinds';

interface Props {
  section: HomeSection;
  isFirst: boolean;
  isLast: boolean;
  onMove: (step: number) => void;
  onChange: (section: HomeSection) => void;
  onEdit: () => void;
  onRemove: () => void;
}

export function SectionRow({ section, isFirst, isLast, onMove, onChange, onEdit, onRemove }: Props) {
  const [name, details] = describeSection(section);
  return (
    <Paper component="li" aria-label={name} withBorder py={6} pl="sm" pr={4}>
      <Group gap="0 0.25rem" justify="end">
        <Switch
          aria-label={`Show: ${name}`}
          label={name}
          description={section.isHidden ? 'Hidden' : details}
          size="md"
          color="teal"
          flex="1 1 10rem"
          className="breakable"
          py={4}
          styles={{ label: { fontWeight: 600 } }}
          checked={!section.isHidden}
          onChange={({ currentTarget }) =>
            onChange({ ...section, isHidden: !currentTarget.checked || undefined })
          }
        />
        <Group gap={4} wrap="nowrap">
          {'title' in section && (
            <>
              <Button variant="default" px="sm" aria-label={`Edit: ${name}`} onClick={onEdit}>
                Edit
              </Button>
              <ActionIcon aria-label={`Remove: ${name}`} onClick={onRemove}>
                <IconTrash />
              </ActionIcon>
            </>
          )}
          <ActionIcon aria-label={`Move up: ${name}`} disabled={isFirst} onClick={() => onMove(-1)}>
            <IconArrowUp />
          </ActionIcon>
          <ActionIcon aria-label={`Move down: ${name}`} disabled={isLast} onClick={() => onMove(1)}>
            <IconArrowDown />
          </ActionIcon>
        </Group>
      </Group>
    </Paper>
  );
}
