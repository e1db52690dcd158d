import type { Selection } from './rules';

export const PRACTICE_PATH = '/practice';
export const TOPIC_REPORT_PATH = `${PRACTICE_PATH}/report`;

export const setPath = (id: string) => `${PRACTICE_PATH}/sets/${id}`;

/** The page that draws a set, with these chosen. */
export function practicePath({
  subject,
  topics = [],
  selection,
}: {
  subject: string;
  topics?: string[];
  selection?: Selection;
}) {
  const query = new URLSearchParams({ subject, ...(selection && { selection }) });
  for (const topic of topics) query.append('topic', topic);
  return `${PRACTICE_PATH}?${query.toString()}`;
}
