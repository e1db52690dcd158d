import { useDraft } from '@/lib/drafts';
import { useUserId } from '@/lib/me';

/** The id is an idempotency key for this text: a send that seemed to fail may have arrived. */
export const draftOf = (text: string) => ({ text, id: crypto.randomUUID() });

export const useDraftTo = (studentId?: string) =>
  useDraft<ReturnType<typeof draftOf>>(`support ${studentId}`);

/** Returns a function that appends text to the student's own message box. */
export function useMessageDraft() {
  const [draft, setDraft] = useDraftTo(useUserId());
  return (text: string) =>
    draft?.text.includes(text) || setDraft(draftOf(`${draft?.text ?? ''}\n${text}`.trim()));
}
