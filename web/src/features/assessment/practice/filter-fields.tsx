import { Button, Group, NativeSelect } from '@mantine/core';
import { useState } from 'react';
import type { PracticeSubject } from '#shared/assessment/practice/api';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { Choices } from './choices';
import { nameDifficulty } from './difficulty';
import { type ChoicesState, topicName } from './use-choices';

const TOPICS_AT_FIRST = 8;

const LABEL_STYLE = { label: { fontWeight: 600, marginBottom: 6 } };

function TopicChoices({ subject, filter, choose }: ChoicesState) {
  const [showsAll, setShowsAll] = useState(subject.topics.length <= TOPICS_AT_FIRST + 2);
  const topics = subject.topics.toSorted(
    (a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name),
  );
  const shown = topics.filter(
    ({ name }, at) => showsAll || at < TOPICS_AT_FIRST || filter.topics.includes(name),
  );
  return (
    <Choices
      legend={
        filter.topics.length > 0
          ? t('Topics: {count} chosen', { count: filter.topics.length })
          : t('Topics: all, until you pick some')
      }
      isMultiple
      options={shown.map(({ name, total }) => ({ value: name, label: topicName(name), count: total }))}
      chosen={filter.topics}
      onChange={(topic) => choose({ topic })}
    >
      {!showsAll && (
        <Button variant="subtle" px="sm" onClick={() => setShowsAll(true)}>
          {t('Show all {count}', { count: topics.length })}
        </Button>
      )}
    </Choices>
  );
}

function YearFields({ subject: { years }, filter: { fromYear, toYear }, choose }: ChoicesState) {
  const field = (label: string, name: string, value: number | undefined, offered: number[]) => (
    <NativeSelect
      label={label}
      styles={LABEL_STYLE}
      data={[{ value: '', label: t('Any') }, ...offered.toReversed().map(String)]}
      value={value ?? ''}
      onChange={({ currentTarget }) => choose({ [name]: currentTarget.value })}
    />
  );
  return (
    <Group grow gap="sm">
      {field(
        t('From year'),
        'from',
        fromYear,
        years.filter((year) => year <= (toYear ?? year)),
      )}
      {field(
        t('To year'),
        'to',
        toYear,
        years.filter((year) => year >= (fromYear ?? year)),
      )}
    </Group>
  );
}

/** A label that the subject's questions do not differ in is not offered. */
export function FilterFields({ subjects, ...state }: ChoicesState & { subjects: PracticeSubject[] }) {
  const { subject, filter, choose } = state;
  return (
    <>
      <NativeSelect
        label={t('Subject')}
        styles={LABEL_STYLE}
        data={subjects.map(({ name, paid }) => ({
          value: name,
          label: paid ? `${name} (${site.brand.words.fuel})` : name,
        }))}
        value={subject.name}
        onChange={({ currentTarget }) => choose({ subject: currentTarget.value, topic: [], difficulty: [] })}
      />
      {subject.topics.length > 1 && <TopicChoices key={subject.name} {...state} />}
      {subject.years.length > 1 && <YearFields {...state} />}
      {subject.difficulties.length > 1 && (
        <Choices
          legend={t('Difficulty')}
          isMultiple
          options={subject.difficulties.map((value) => ({ value, label: nameDifficulty(value) }))}
          chosen={filter.difficulties}
          onChange={(difficulty) => choose({ difficulty })}
        />
      )}
    </>
  );
}
