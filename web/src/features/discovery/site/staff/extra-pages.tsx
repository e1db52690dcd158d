import { Anchor, Button, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconLink, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import type { MenuLink } from '#shared/discovery/site/menu';
import { extraPagePath } from '#shared/discovery/site/page-paths';
import type { WrittenPage } from '#shared/discovery/site/pages';
import { renderProse } from '#shared/text/prose';
import { PROSE_HINT } from '#shared/text/prose-limits';
import { staffApi } from '@/lib/staff-api';
import { ActionsMenu } from '@/ui/actions-menu';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Loaded } from '@/ui/loaded';
import { Prose } from '@/ui/prose';
import type { Field, Values } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { LINK_LABEL_FIELDS, saveMenu } from './menus';
import { saveNavigation, useExtraPages } from './queries';
import { WithContent } from './with-content';

type SavedPage = WrittenPage & { slug: string };

const FIELDS: Field[] = [
  { name: 'title', label: 'Title' },
  {
    name: 'slug',
    label: 'Address',
    hint: 'What follows /pages/. If you change it, the old address still leads here.',
    optional: true,
  },
  { name: 'description', label: 'Summary', hint: 'For search engines and link previews.', optional: true },
  { name: 'text', label: 'Text', kind: 'long', hint: PROSE_HINT },
];

const renderPreview = ({ text }: Values) =>
  typeof text === 'string' &&
  text && (
    <Paper component="section" aria-label="Preview" withBorder p="sm">
      <Text size="xs" fw={600} c="dimmed" mb="xs">
        Preview
      </Text>
      <Prose html={renderProse(text, 2)} />
    </Paper>
  );

function AddToMenus({ page, onClose }: { page: SavedPage; onClose: () => void }) {
  const to = extraPagePath(page);
  return (
    <WithContent>
      {({ menu }) => {
        const known = menu.links.find((link) => link.to === to);
        const withLink = (link: MenuLink) =>
          known ? menu.links.with(menu.links.indexOf(known), link) : [...menu.links, link];
        return (
          <FormDialog<MenuLink>
            title={`Show in the menus: ${page.title}`}
            fields={LINK_LABEL_FIELDS}
            initial={known ?? { label: page.title, to, places: ['side', 'footer'] }}
            save={(link) => saveMenu({ ...menu, links: withLink(link) })}
            onClose={onClose}
          />
        );
      }}
    </WithContent>
  );
}

function PageRow({ page, onEdit }: { page: SavedPage; onEdit: () => void }) {
  const [asked, ask] = useState<'link' | 'remove'>();
  const { id, title, slug } = page;
  const close = () => ask(undefined);
  return (
    <Paper component="article" aria-label={title} withBorder py={6} pl="sm" pr={4}>
      <Group wrap="nowrap" gap={4}>
        <Stack gap={0} flex={1} miw={0} align="start" className="breakable">
          <Text size="sm" fw={600}>
            {title}
          </Text>
          <Anchor href={extraPagePath(page)} target="_blank" size="sm" py={2}>
            /pages/{slug}
          </Anchor>
        </Stack>
        <Button variant="default" px="sm" flex="none" aria-label={`Edit: ${title}`} onClick={onEdit}>
          Edit
        </Button>
        <ActionsMenu
          title={title}
          actions={[
            { label: 'Show in the menus', icon: IconLink, run: () => ask('link') },
            { label: 'Remove', icon: IconTrash, run: () => ask('remove') },
          ]}
        />
      </Group>
      {asked === 'link' && <AddToMenus page={page} onClose={close} />}
      {asked === 'remove' && (
        <ConfirmDialog
          title="Are you sure?"
          text={`“${title}” will be removed, and the menus will no longer show it.`}
          yes="Remove"
          onConfirm={() => saveNavigation(staffApi.siteStaff.removePage({ id }))}
          onClose={close}
        />
      )}
    </Paper>
  );
}

function PageList({ pages, revision }: { pages: SavedPage[]; revision: number }) {
  // A new page has its id before it is sent, so that saving again after a lost reply adds no second page.
  const [editing, setEditing] = useState<Partial<SavedPage>>();
  return (
    <Stack component="section" aria-label="Extra pages" gap="xs">
      <Group justify="space-between" wrap="nowrap" align="end">
        <div>
          <Title order={2}>Extra pages</Title>
          <Text size="sm" c="dimmed">
            For fees, centres, a timetable and the like. A page is public once it is saved.
          </Text>
        </div>
        <Button px="sm" flex="none" onClick={() => setEditing({ id: crypto.randomUUID() })}>
          Add a page
        </Button>
      </Group>
      {pages.length === 0 && <Text c="dimmed">There are none yet.</Text>}
      {pages.map((page) => (
        <PageRow key={page.id} page={page} onEdit={() => setEditing(page)} />
      ))}
      {editing && (
        <FormDialog<WrittenPage>
          title={editing.title ? `Edit: ${editing.title}` : 'Add a page'}
          fields={FIELDS}
          initial={pages.find(({ id }) => id === editing.id) ?? editing}
          renderNote={renderPreview}
          save={(page) => saveNavigation(staffApi.siteStaff.putPage({ ...page, revision }))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}

export function ExtraPages() {
  return (
    <Loaded query={useExtraPages()} what="the pages" skeleton={<Skeleton h={280} />}>
      {(list) => <PageList {...list} />}
    </Loaded>
  );
}
