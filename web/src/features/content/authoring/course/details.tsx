import {
  MultiSelect,
  NativeSelect,
  SimpleGrid,
  Stack,
  Switch,
  Textarea,
  TextInput,
  Title,
} from '@mantine/core';
import type { StudioCourse } from '#shared/content/authoring/api';
import { MAX_DESCRIPTION_LENGTH, MAX_INSTRUCTORS, MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { useSellsCourses } from '@/lib/products';
import { site } from '@/lib/site';
import { LoadError } from '@/ui/load-error';
import { LanguageSelect } from '../language-select';
import { editCourse, useInstructors } from '../queries';
import { SharedForm, useSharedForm } from '../shared-form';
import { PosterField } from './poster-field';

const STATUSES = [
  { value: 'complete', label: 'Complete' },
  { value: 'ongoing', label: 'Ongoing: more is to come' },
];

export function Details({ course }: { course: StudioCourse }) {
  const form = useSharedForm(course.fields, (changes) =>
    editCourse(course.id, { type: 'course', ...changes }),
  );
  const showsFuel = useSellsCourses() || !course.fields.inFuel;
  const faculty = useInstructors();
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
      <SharedForm form={form}>
        <TextInput label="Name" required maxLength={MAX_NAME_LENGTH} {...form.text('name')} />
        <Textarea
          label="Description"
          size="md"
          rows={5}
          maxLength={MAX_DESCRIPTION_LENGTH}
          {...form.text('description')}
        />
        <NativeSelect label="Status" data={STATUSES} {...form.text('status')} />
        <LanguageSelect label="Language" {...form.text('language')} />
        {showsFuel && (
          <Switch
            label={`Included in ${site.brand.words.fuel}`}
            description="Switched off, its paid items open only for those who buy it or are given it."
            size="md"
            color="teal"
            py={8}
            {...form.flag('inFuel')}
          />
        )}
        <Switch
          label="Students can download its lectures"
          description="Switched off, existing downloads end when each device next connects."
          size="md"
          color="teal"
          py={8}
          {...form.flag('downloads')}
        />
        <MultiSelect
          label="Instructors"
          description="From the faculty. The first can sign the course's certificates."
          size="md"
          searchable
          nothingFoundMessage="Nobody in the faculty has that name"
          maxValues={MAX_INSTRUCTORS}
          data={faculty.data?.faculty.map(({ id, name }) => ({ value: id, label: name }))}
          value={form.values.instructorIds}
          onChange={(ids) => form.change('instructorIds', ids)}
        />
        {faculty.isLoadingError && (
          <LoadError what="the faculty" error={faculty.error} onRetry={faculty.refetch} />
        )}
      </SharedForm>
      <Stack gap="xs">
        <Title order={3}>Course image</Title>
        <PosterField owner={course} />
      </Stack>
    </SimpleGrid>
  );
}
