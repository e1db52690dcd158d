import type { DoubtSummary, Place } from '#shared/teaching/doubts/fields';
import { PRACTICE } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { formatClockTime } from '@/lib/format';
import { Tag } from '@/ui/tag';

/** Such as `at 1:05` or `on page 3`. Empty for a question, or an item as a whole. */
export function pointOf({ seconds, page }: Place) {
  if (page) return t('on page {page}', { page });
  return seconds === undefined ? '' : t('at {time}', { time: formatClockTime(seconds) });
}

export function placeLabel({ place, where }: Pick<DoubtSummary, 'place' | 'where'>) {
  const { kind } = where;
  // Practice and a removed item are named by the server's messages. Any other name is its author's.
  const name = !kind || kind === PRACTICE ? t(where.name) : where.name;
  if (place.questionId) return t('A question in {name}', { name });
  // A chapter's notes and slides have the same name.
  if (place.page)
    return t(kind ? '{name}, page {page} of the {kind}' : '{name}, page {page}', {
      name,
      page: place.page,
      kind: kind && t(kind),
    });
  return `${name} ${pointOf(place)}`.trim();
}

export function StatusTag({ status, isSolved }: Pick<DoubtSummary, 'status' | 'isSolved'>) {
  if (status === 'closed') return <Tag tone="dark">{isSolved ? t('Solved') : t('Closed')}</Tag>;
  return status === 'answered' ? <Tag>{t('Answered')}</Tag> : <Tag tone="primary">{t('Waiting')}</Tag>;
}
