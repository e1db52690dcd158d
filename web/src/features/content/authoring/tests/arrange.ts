import { arrangementOf } from '#shared/content/authoring/arrangement';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import type { ArrangedSection } from '#shared/content/authoring/tests-api';
import { staffApi } from '@/lib/staff-api';
import { updateOptimistically, withStudioRefetch } from '../queries';

export type Rearrangement = (sections: ArrangedSection[]) => void;

let latest: Promise<unknown> = Promise.resolve();

/** Sends one change at a time, since each names the arrangement that the one before it made. */
export function arrangePaper(
  id: string,
  questions: BankQuestion[],
  change: Rearrangement,
  { showsAtOnce = false } = {},
) {
  const was = arrangementOf(questions);
  const sections = arrangementOf(questions);
  change(sections);
  if (showsAtOnce) {
    updateOptimistically<BankQuestion[]>(['questions', id], (copy) => {
      const byId = new Map(copy.splice(0).map((question) => [question.id, question]));
      for (const { name: section, ids } of sections)
        for (const question of ids.flatMap((each) => byId.get(each) ?? []))
          copy.push({ ...question, section });
    });
  }
  const send = () => staffApi.studioTests.arrangePaper({ id, sections, was });
  const sent = latest.then(send, send);
  latest = sent;
  // A refetch before the last change has arrived would show that change undone.
  return sent.finally(() => (latest === sent ? withStudioRefetch(Promise.resolve()) : undefined));
}
