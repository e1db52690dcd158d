import { Button, Group, Stack } from '@mantine/core';
import { usePublishedCourses } from '@/lib/catalog';
import { useProducts } from '@/lib/products';
import { Dialog } from '@/ui/dialog';
import type { Field } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { FormButton } from '@/ui/staff/forms/form-button';
import { ListEditor } from '@/ui/staff/forms/list-editor';
import { type Added, ADDED_KINDS } from './section-kinds';

type Item = Partial<Record<string, string>>;

interface Props {
  section: Added;
  /** Rejects if the server would not take the section. */
  onChange: (section: Added) => Promise<unknown>;
  onClose: () => void;
}

const HEADING: Field = { name: 'title', label: 'Heading' };

/** What is featured but no longer on offer stays a choice, so that it can be taken out. */
function useProductsField(featured: string[]): Field {
  const offered = [...usePublishedCourses(), ...(useProducts().data ?? [])];
  const ids = new Set([...offered.map(({ id }) => id), ...featured]);
  return {
    name: 'items',
    label: 'Courses and bundles',
    hint: 'They are shown in the order in which you choose them.',
    kind: 'several',
    choices: [...ids].map((value) => ({
      value,
      label: offered.find(({ id }) => id === value)?.name ?? `${value} (not on offer)`,
    })),
  };
}

export function SectionDialog({ section, onChange, onClose }: Props) {
  const { name, noun, hint, form } = ADDED_KINDS[section.kind];
  const products = useProductsField(section.kind === 'products' ? section.items : []);
  const headingForm = { isDraft: true, initial: section, save: onChange };
  if (!form || !('items' in section)) {
    const fields = section.kind === 'products' ? [HEADING, products] : [HEADING];
    return <FormDialog<Added> {...headingForm} title={name} text={hint} fields={fields} onClose={onClose} />;
  }
  return (
    <Dialog title={name} size="44rem" onClose={onClose}>
      <Stack>
        <ListEditor<Item>
          isDraft
          title={section.kind === 'banners' ? 'Pictures' : section.title}
          hint={hint}
          add={`Add a ${noun}`}
          items={section.items as Item[]}
          fields={form.fields}
          describe={(item) => [item[form.summary[0]] ?? '', item[form.summary[1]] ?? '']}
          save={(items) => onChange({ ...section, items } as Added)}
        />
        <Group justify="end" gap="xs">
          {section.kind !== 'banners' && (
            <FormButton<Added> {...headingForm} label="Change the heading" fields={[HEADING]} />
          )}
          <Button onClick={onClose}>Done</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
