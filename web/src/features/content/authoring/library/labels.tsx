import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { LibraryLabels } from '#shared/assessment/library/api';
import { MAX_LABEL_LENGTH } from '#shared/assessment/questions/question';
import { useLibraryLabels } from './queries';

const SUGGESTIONS = 30;

export const LIBRARY_LABELS = ['subject', 'topic', 'difficulty', 'source'] as const;

export const LABEL_NAMES = {
  subject: 'Subject',
  topic: 'Topic',
  difficulty: 'Difficulty',
  source: 'Source',
  tag: 'Tag',
};

/** The values that a label has in the library. Topics are those of `subject`, if one is given. */
export function valuesOf(labels: LibraryLabels | undefined, field: keyof typeof LABEL_NAMES, subject = '') {
  if (!labels) return [];
  const { subjects, topics, difficulties, sources, tags } = labels;
  const ownTopics = topics.filter(
    (topic) => !subject || topic.subject?.toLowerCase() === subject.toLowerCase(),
  );
  const counted = {
    subject: subjects,
    topic: ownTopics,
    difficulty: difficulties,
    source: sources,
    tag: tags,
  }[field];
  return [...new Set(counted.map(({ name }) => name))];
}

/** Suggests the values in use, so that one topic does not come to have two spellings. */
export function LabelInput({
  field,
  subject,
  ...input
}: AutocompleteProps & { field: (typeof LIBRARY_LABELS)[number]; subject?: string }) {
  const values = valuesOf(useLibraryLabels().data, field, subject);
  return (
    <Autocomplete
      label={LABEL_NAMES[field]}
      size="md"
      maxLength={MAX_LABEL_LENGTH}
      limit={SUGGESTIONS}
      data={values}
      {...input}
    />
  );
}
