import { Box, Skeleton } from '@mantine/core';
import type { Switches } from '#shared/discovery/site/features';
import { coinsTitle } from '@/lib/words';
import { Loaded } from '@/ui/loaded';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { saveSwitches, useBrand } from './queries';

function fieldsFor(hasContent: Switches): Field[] {
  const part = (name: keyof Switches, label: string, hint: string, until = ''): Field => ({
    kind: 'switch',
    name,
    label,
    hint: hasContent[name] ? hint : `${hint} Hidden until ${until}.`,
  });
  return [
    part(
      'certifications',
      'Certifications',
      'When off, none is sold. Certificates still verify, and a test that was bought can be taken.',
      'a published course has one',
    ),
    part(
      'coins',
      coinsTitle(),
      'They pay for certifications, and go off with those. When off, a certification comes with its course, and balances are kept but cannot be spent.',
    ),
    part('books', 'Recommended books', 'A page of books for each course.', 'a published course has a book'),
    part(
      'donations',
      'Donations',
      'A page with your UPI id and links.',
      'donate is set in academy.config.json',
    ),
    part('careers', 'Careers', 'Open roles, and applications to teach.', 'a role is open'),
  ];
}

export function SwitchesTab() {
  return (
    <Loaded query={useBrand()} what="the switches" skeleton={<Skeleton h={360} />}>
      {({ switches, hasContent }) => (
        <Box maw="40rem">
          <FieldsForm<typeof switches>
            text="A part that is off has no page and no menu entry. Nothing is deleted, so you can switch it on again."
            fields={fieldsFor(hasContent)}
            initial={switches}
            save={(changed) => saveSwitches(changed, hasContent)}
          />
        </Box>
      )}
    </Loaded>
  );
}
