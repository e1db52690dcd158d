import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { ActionsMenu } from '../../actions-menu';
import { ConfirmDialog } from '../../confirm-dialog';
import { FormError } from '../../form-error';
import type { Field } from './fields';
import { FormDialog, type FormProps } from './fields-form';
import { FormButton } from './form-button';

interface Props<Item> extends Pick<FormProps<Item>, 'isDraft'> {
  title: string;
  hint?: string;
  /** The add button's label. Without it, items cannot be added or removed. */
  add?: string;
  items: Item[];
  describe: (item: Item) => [name: string, details: string];
  fields: Field[];
  /** What a new item's form starts with. */
  blank?: Partial<Item>;
  /** Each change is saved at once, as the whole list. */
  save: (items: Item[]) => Promise<unknown>;
}

export function ListEditor<Item>({ title, hint, add, items, describe, blank, save, ...form }: Props<Item>) {
  const [removing, setRemoving] = useState<Item>();
  const [editing, setEditing] = useState<Item>();
  const moving = useMutation({ mutationFn: save });

  const move = (item: Item, place: number, step: number) => ({
    label: step < 0 ? 'Move up' : 'Move down',
    icon: step < 0 ? IconArrowUp : IconArrowDown,
    disabled: moving.isPending || !items[place + step],
    run: () => moving.mutate(items.toSpliced(place, 1).toSpliced(place + step, 0, item)),
  });

  // After a conflict the list is someone else's newer one, in which an item may have moved, changed or gone.
  const isAlike = (a: Item, b: Item) => describe(a).join() === describe(b).join();
  const findAlike = (item: Item) => items.find((other) => isAlike(other, item));
  const findCurrent = (item: Item) =>
    items.find((other) => other === item) ??
    findAlike(item) ??
    items.find((other) => describe(other)[0] === describe(item)[0]);
  // An item that already exists was added by a try whose response was lost.
  const append = async (item: Item) => findAlike(item) ?? save([...items, item]);
  const [edited, removed] = [editing, removing].map((item) => item && findCurrent(item));

  function noteOnEdit(opened: Item) {
    if (!edited) return 'Someone else has renamed or removed this. Saving adds yours to the list.';
    return isAlike(edited, opened) ? undefined : `Someone else has changed this to: ${describe(edited)[1]}`;
  }

  return (
    <Stack component="section" aria-label={title} gap="xs">
      <Group justify="space-between" wrap="nowrap" align="end">
        <div>
          <Title order={2}>{title}</Title>
          <Text size="sm" c="dimmed">
            {hint}
          </Text>
        </div>
        {add && <FormButton label={add} variant="filled" {...form} initial={blank} save={append} />}
      </Group>
      <FormError error={moving.error} />
      {items.length === 0 && <Text c="dimmed">There are none yet.</Text>}
      {items.map((item, place) => {
        const [name, details] = describe(item);
        return (
          <Paper key={place} component="article" aria-label={name} withBorder py={6} pl="sm" pr={4}>
            <Group wrap="nowrap" gap={4}>
              <Stack gap={0} flex={1} miw={0}>
                <Text size="sm" fw={600}>
                  {name}
                </Text>
                <Text size="sm" c="dimmed" lineClamp={2}>
                  {details}
                </Text>
              </Stack>
              <Button
                variant="default"
                px="sm"
                flex="none"
                aria-label={`Edit: ${name}`}
                onClick={() => setEditing(item)}
              >
                Edit
              </Button>
              <ActionsMenu
                title={name}
                actions={[
                  move(item, place, -1),
                  move(item, place, 1),
                  ...(add ? [{ label: 'Remove', icon: IconTrash, run: () => setRemoving(item) }] : []),
                ]}
              />
            </Group>
          </Paper>
        );
      })}
      {editing && (
        <FormDialog
          title={`Edit: ${describe(editing)[0]}`}
          text={noteOnEdit(editing)}
          {...form}
          initial={edited ?? editing}
          save={(item: Item) => (edited ? save(items.with(items.indexOf(edited), item)) : append(item))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title="Are you sure?"
          text={`“${describe(removing)[0]}” will be removed.`}
          yes="Remove"
          onConfirm={() => save(items.filter((item) => item !== removed))}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Stack>
  );
}
