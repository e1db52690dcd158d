import * as z from 'zod';
import { MAX_ABOUT_LENGTH, MAX_OUTCOME_LENGTH, MAX_OUTCOMES } from '#shared/content/authoring/limits';
import { MAX_FAQ } from '#shared/text/prose-limits';
import { fields, list, name, text } from './setting-fields';

/** YAML reads an unquoted `Proofs: direct and by induction` as a key and its value. */
function asLine(value: unknown) {
  const [pair, second] =
    value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : [];
  return pair && !second && typeof pair[1] === 'string' ? pair.join(': ') : (value ?? '');
}

const outcomes = z.preprocess(
  (value) => (typeof value === 'string' ? value.split('\n').filter((line) => line.trim()) : value),
  list(z.preprocess(asLine, text(MAX_OUTCOME_LENGTH)), MAX_OUTCOMES),
);

const faqEntry = fields({
  question: text(MAX_FAQ.question).min(1, 'It is empty'),
  answer: text(MAX_FAQ.answer).min(1, 'It is empty'),
});

export const SALES_PAGE_FIELDS = {
  about: text(MAX_ABOUT_LENGTH).default(''),
  outcomes: outcomes.default([]),
  sample: fields({ name, chapter: name.optional() }).optional(),
  faq: list(faqEntry, MAX_FAQ.entries).default([]),
};
