import { Button, Group, Menu, Stack, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { HomeSection } from '#shared/discovery/site/home';
import { ADDED_SECTIONS, type AddedKind } from '#shared/discovery/site/home-layout';
import { saveNavigation } from '@/features/discovery/site/staff/queries';
import { WithContent } from '@/features/discovery/site/staff/with-content';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FormError } from '@/ui/form-error';
import { useUnsavedGuard } from '@/ui/staff/use-unsaved-guard';
import { HomePreview } from './home-preview';
import { mergeSections } from './merge-sections';
import { SectionDialog } from './section-dialog';
import { ADDED_KINDS, describeSection, newSection } from './section-kinds';
import { SectionRow } from './section-row';

const preview = (sections: HomeSection[]) => staffApi.siteStaff.previewHome({ sections });

function AddMenu({ onAdd, isBusy }: { onAdd: (kind: AddedKind) => void; isBusy: boolean }) {
  return (
    <Menu
      position="bottom-start"
      shadow="md"
      width={300}
      withinPortal={false}
      withInitialFocusPlaceholder={false}
    >
      <Menu.Target>
        <Button variant="default" px="sm" loading={isBusy}>
          Add a section
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {ADDED_SECTIONS.map((kind) => (
          <Menu.Item key={kind} fw={600} onClick={() => onAdd(kind)}>
            {ADDED_KINDS[kind].name}
            <Text span display="block" size="xs">
              {ADDED_KINDS[kind].hint}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

/** Edits stay in the browser until they are saved together. The server checks each as it is made. */
function Editor({ sections: saved, revision }: { sections: HomeSection[]; revision: number }) {
  const [draft, setDraft] = useState<Record<'base' | 'sections', HomeSection[]>>();
  const [editedId, setEditedId] = useState<string>();
  const [removing, setRemoving] = useState<HomeSection>();
  const sections = draft ? mergeSections(draft.base, draft.sections, saved) : saved;
  const edit = (next: HomeSection[]) => setDraft({ base: saved, sections: next });
  const guard = useUnsavedGuard(!!draft);
  const replacing = (changed: HomeSection) =>
    sections.map((each) => (each.id === changed.id ? changed : each));

  async function change(next: HomeSection[]) {
    await preview(next);
    edit(next);
  }
  const adding = useMutation({
    async mutationFn(kind: AddedKind) {
      const section = newSection(kind);
      await change(kind === 'banners' ? [section, ...sections] : [...sections, section]);
      setEditedId(section.id);
    },
  });
  const previewing = useMutation({ mutationFn: preview });
  const saving = useMutation({
    mutationFn: (sent: HomeSection[]) =>
      saveNavigation(staffApi.siteStaff.putHome({ sections: sent, revision })),
    onMutate: () => draft,
    onSuccess(_, sent, sentDraft) {
      // What was changed while the save was on its way is kept.
      setDraft((latest) => (latest && latest !== sentDraft ? { ...latest, base: sent } : undefined));
      notify({ tone: 'success', message: 'Saved' });
    },
  });
  function discard() {
    setDraft(undefined);
    for (const mutation of [adding, saving]) mutation.reset();
  }
  const edited = sections.find(({ id }) => id === editedId);

  return (
    <Stack component="section" aria-label="Home page" gap="xs" maw="54rem">
      <div>
        <Title order={2}>Sections</Title>
        <Text size="sm" c="dimmed">
          Signed-in students see their own study cards first, and then these. A section with nothing behind it
          is not shown.
        </Text>
      </div>
      <Group
        gap="xs"
        py={6}
        pos="sticky"
        top="var(--header-height)"
        bg="var(--mantine-color-body)"
        style={{ zIndex: 2 }}
      >
        <AddMenu onAdd={adding.mutate} isBusy={adding.isPending} />
        <Button
          variant="default"
          px="sm"
          loading={previewing.isPending}
          onClick={() => previewing.mutate(sections)}
        >
          Preview
        </Button>
        <Button px="sm" disabled={!draft} loading={saving.isPending} onClick={() => saving.mutate(sections)}>
          Save
        </Button>
        {draft && (
          <Group gap="xs">
            <Text component="output" size="sm" c="dimmed">
              Not saved yet
            </Text>
            <Button variant="subtle" px="sm" onClick={() => guard.leave(discard)}>
              Discard changes
            </Button>
          </Group>
        )}
      </Group>
      <FormError error={saving.error ?? adding.error ?? previewing.error} />
      <Stack component="ol" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
        {sections.map((section, at) => (
          <SectionRow
            key={section.id}
            section={section}
            isFirst={at === 0}
            isLast={at === sections.length - 1}
            onMove={(step) => edit(sections.toSpliced(at, 1).toSpliced(at + step, 0, section))}
            onChange={(changed) => edit(replacing(changed))}
            onEdit={() => setEditedId(section.id)}
            onRemove={() => setRemoving(section)}
          />
        ))}
      </Stack>
      {edited && 'title' in edited && (
        <SectionDialog
          section={edited}
          onChange={(changed) => change(replacing(changed))}
          onClose={() => setEditedId(undefined)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title="Are you sure?"
          text={`“${describeSection(removing)[0]}” will be removed with all that is in it. To keep it, hide it instead.`}
          yes="Remove"
          onConfirm={async () => edit(sections.filter(({ id }) => id !== removing.id))}
          onClose={() => setRemoving(undefined)}
        />
      )}
      {previewing.data && <HomePreview {...previewing.data} onClose={previewing.reset} />}
      {guard.question}
    </Stack>
  );
}

export function HomeEditor() {
  return <WithContent>{({ home }) => <Editor {...home} />}</WithContent>;
}
