import { Alert, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { LEGAL_PAGES, LEGAL_TITLES } from '#shared/discovery/site/rules';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { useFilters } from '@/lib/use-filters';
import type { Field } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { ListEditor } from '@/ui/staff/forms/list-editor';
import { WithContent } from './with-content';

const FIELDS: Field[] = [
  { name: 'heading', label: 'Heading' },
  { name: 'text', label: 'Text', hint: 'Each line is a paragraph.', kind: 'long' },
];

export function Legal() {
  const filters = useFilters();
  const page = filters.oneOf('page', LEGAL_PAGES) ?? 'terms';
  return (
    <WithContent>
      {(content) => {
        const { sections, revision } = content[page];
        const save = (changed: typeof sections) =>
          saveAndRefetch(staffApi.siteStaff.putLegalPage({ page, sections: changed, revision }));
        return (
          <Stack>
            <NativeSelect
              aria-label="Page"
              maw="22rem"
              data={LEGAL_PAGES.map((value) => ({
                value,
                label: LEGAL_TITLES[value] + (content[value].revision ? '' : ' (not confirmed)'),
              }))}
              value={page}
              onChange={(event) => filters.set({ page: event.currentTarget.value })}
            />
            {revision === 0 && (
              <Alert color="orange" title="Not confirmed">
                <Group justify="space-between">
                  <Text size="sm" flex="1 1 16rem">
                    Students see the text that came with the academy. No lawyer has read it. Change it, or
                    confirm that it is true of your business.
                  </Text>
                  <FormButton
                    label="Confirm"
                    about={LEGAL_TITLES[page]}
                    text="The page will show today's date as that of its last update."
                    fields={[]}
                    submit="Confirm"
                    save={() => save(sections)}
                  />
                </Group>
              </Alert>
            )}
            <ListEditor
              key={page}
              title={LEGAL_TITLES[page]}
              add="Add a section"
              items={sections}
              fields={FIELDS}
              describe={({ heading, text }) => [heading, text]}
              save={save}
            />
          </Stack>
        );
      }}
    </WithContent>
  );
}
