import { Box, Stack, Title } from '@mantine/core';
import type { Menu, MenuLink } from '#shared/discovery/site/menu';
import { staffApi } from '@/lib/staff-api';
import { labelsToChoices } from '@/ui/staff/choices';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { ListEditor } from '@/ui/staff/forms/list-editor';
import { saveNavigation } from './queries';
import { WithContent } from './with-content';

const PLACES = { header: 'Header', side: 'Side menu', footer: 'Footer' };

export const LINK_HINT =
  'A path on this site such as /pages/fees, a web address, an e-mail address or a mobile number.';

export const LINK_LABEL_FIELDS: Field[] = [
  { name: 'label', label: 'Label' },
  {
    name: 'places',
    label: 'Show it in',
    hint: "On a phone, the header's links are in the side menu.",
    kind: 'several',
    choices: labelsToChoices(PLACES),
  },
];

const LINK_FIELDS = LINK_LABEL_FIELDS.toSpliced(1, 0, { name: 'to', label: 'Leads to', hint: LINK_HINT });

const CHAT_FIELDS: Field[] = [
  {
    name: 'whatsApp',
    label: 'WhatsApp',
    hint: 'A mobile number, or a link to a group or a channel.',
    optional: true,
  },
  { name: 'telegram', label: 'Telegram', hint: 'A username such as @name, or a t.me link.', optional: true },
];

export const saveMenu = (menu: Menu & { revision: number }) =>
  saveNavigation(staffApi.siteStaff.putMenu(menu));

export function Menus() {
  return (
    <WithContent>
      {({ menu }) => (
        <Stack gap="xl">
          <ListEditor<MenuLink>
            title="Your links"
            hint="They follow the academy's own entries. A link to an extra page shows while that page exists."
            add="Add a link"
            items={menu.links}
            fields={LINK_FIELDS}
            blank={{ places: ['side', 'footer'] }}
            describe={({ label, to, places }) => [
              label,
              `${to} · ${places.map((each) => PLACES[each]).join(', ')}`,
            ]}
            save={(links) => saveMenu({ ...menu, links })}
          />
          <Box component="section" maw="40rem">
            <Title order={2}>WhatsApp and Telegram</Title>
            <FieldsForm<typeof menu>
              text="They stand in the side menu and the footer."
              fields={CHAT_FIELDS}
              initial={menu}
              save={saveMenu}
            />
          </Box>
        </Stack>
      )}
    </WithContent>
  );
}
