import { Box } from '@mantine/core';
import { upperFirst } from '@mantine/hooks';
import { usePublishedCourses } from '@/lib/catalog';
import { site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { coinsTitle } from '@/lib/words';
import { toChoices } from '@/ui/staff/choices';
import type { Field } from '@/ui/staff/forms/fields';
import { FieldsForm } from '@/ui/staff/forms/fields-form';
import { ListEditor } from '@/ui/staff/forms/list-editor';
import { WithContent } from './with-content';

export function Books() {
  const courses = usePublishedCourses();
  const fields: Field[] = [
    {
      name: 'courseId',
      label: 'Course',
      kind: 'one',
      choices: toChoices(courses),
    },
    { name: 'name', label: 'Title' },
    { name: 'author', label: 'Author' },
    { name: 'url', label: 'Where to get it', optional: true },
    { name: 'rating', label: 'Rating out of 5', kind: 'number', decimals: 1, optional: true },
    { name: 'ratingCount', label: 'Number of ratings', kind: 'number', optional: true },
    { name: 'cover', label: 'Cover', kind: 'picture', width: 240, height: 360, optional: true },
  ];
  return (
    <WithContent>
      {({ books: { books, revision } }) => (
        <ListEditor
          title="Recommended books"
          hint="A book shows while its course is published."
          add="Add a book"
          items={books}
          fields={fields}
          describe={({ name, author, courseId }) => [
            name,
            `${author} · ${courses.find(({ id }) => id === courseId)?.name ?? courseId}`,
          ]}
          save={(changed) => saveAndRefetch(staffApi.siteStaff.putBooks({ books: changed, revision }))}
        />
      )}
    </WithContent>
  );
}

const pageName = (topic: 'fuel' | 'coins') => upperFirst(site.brand.words[topic]);

const faqFields = (): Field[] => [
  {
    name: 'topic',
    label: 'Page',
    kind: 'one',
    choices: (['fuel', 'coins'] as const).map((value) => ({ value, label: pageName(value) })),
  },
  { name: 'question', label: 'Question' },
  {
    name: 'answer',
    label: 'Answer',
    kind: 'long',
    hint: 'It may have **bold**, *italics*, lists and [links](/support).',
  },
];

export function Faq() {
  return (
    <WithContent>
      {({ faq: { entries, revision } }) => (
        <ListEditor
          title="Questions"
          hint={`They stand under the ${site.brand.words.fuel} and ${coinsTitle()} pages.`}
          add="Add a question"
          items={entries}
          fields={faqFields()}
          describe={({ topic, question, answer }) => [question, `${pageName(topic)} · ${answer}`]}
          save={(changed) => saveAndRefetch(staffApi.siteStaff.putFaq({ entries: changed, revision }))}
        />
      )}
    </WithContent>
  );
}

const ABOUT_FIELDS: Field[] = [
  { name: 'mission', label: 'Mission', kind: 'long' },
  { name: 'views', label: 'Views', kind: 'number', optional: true },
  { name: 'subscribers', label: 'Subscribers', kind: 'number', optional: true },
  { name: 'watchHours', label: 'Hours watched', kind: 'number', optional: true },
];

export function About() {
  return (
    <WithContent>
      {({ about }) => (
        <Box maw="40rem">
          <FieldsForm<typeof about>
            text="The page counts your courses, lectures and quizzes itself. Enter only true figures from elsewhere, such as your YouTube channel."
            fields={ABOUT_FIELDS}
            initial={about}
            save={(changed) => saveAndRefetch(staffApi.siteStaff.putAbout(changed))}
          />
        </Box>
      )}
    </WithContent>
  );
}

const ROLE_FIELDS: Field[] = [
  { name: 'title', label: 'Title' },
  { name: 'description', label: 'Description', kind: 'long' },
  { name: 'link', label: 'Link to apply at', optional: true },
  { name: 'enabled', label: 'Open', kind: 'switch' },
];

export function Careers() {
  return (
    <WithContent>
      {({ careers: { roles, revision } }) => (
        <ListEditor
          title="Roles"
          hint="Teachers apply on this site. Any other role needs a link before it can open."
          items={roles}
          fields={ROLE_FIELDS}
          describe={({ title, description, enabled }) => [
            title,
            `${enabled ? 'Open' : 'Closed'} · ${description}`,
          ]}
          save={(changed) => saveAndRefetch(staffApi.siteStaff.putCareers({ roles: changed, revision }))}
        />
      )}
    </WithContent>
  );
}
