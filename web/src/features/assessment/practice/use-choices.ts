import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { PracticeSubject } from '#shared/assessment/practice/api';
import { SELECTIONS } from '#shared/assessment/practice/rules';
import { t } from '#shared/text/messages';

export const SET_SIZES = [5, 10, 20, 30, 40];
export const MINUTES_EACH = [1, 2, 3, 5];

const DEFAULT_SIZE = 10;

const isSame = (a: string, b?: string | null) => a.toLowerCase() === b?.toLowerCase();

export const topicName = (name?: string) => name || t('Other questions');

export const subjectNamed = (subjects: PracticeSubject[], name?: string | null) =>
  subjects.find((subject) => isSame(subject.name, name));

/** What the student has chosen. It is kept in the URL, so that Back and a link restore it. */
export function useChoices(subjects: [PracticeSubject, ...PracticeSubject[]]) {
  const [inUrl, setInUrl] = useSearchParams();
  // The router's copy lags behind a tap, so the controls read their own.
  const [params, setParams] = useState(inUrl);
  const subject = subjectNamed(subjects, params.get('subject')) ?? subjects[0];
  const namesIn = (name: string, known: string[]) =>
    known.filter((each) => params.getAll(name).some((given) => isSame(each, given)));
  const numberIn = (name: string, known: number[]) => known.find((each) => String(each) === params.get(name));

  function choose(changes: Record<string, string | number | string[]>) {
    const next = new URLSearchParams(params);
    next.set('subject', subject.name);
    for (const [name, values] of Object.entries(changes)) {
      next.delete(name);
      for (const value of Array.isArray(values) ? values : [values].filter(Boolean))
        next.append(name, String(value));
    }
    setParams(next);
    setInUrl(next, { replace: true });
  }
  return {
    subject,
    filter: {
      subject: subject.name,
      topics: namesIn(
        'topic',
        subject.topics.map(({ name }) => name),
      ),
      difficulties: namesIn('difficulty', subject.difficulties),
      fromYear: numberIn('from', subject.years),
      toYear: numberIn('to', subject.years),
    },
    selection: SELECTIONS.find((each) => each === params.get('selection')),
    size: numberIn('size', SET_SIZES) ?? DEFAULT_SIZE,
    minutesEach: numberIn('pace', MINUTES_EACH),
    choose,
  };
}

export type ChoicesState = ReturnType<typeof useChoices>;
