import { useDraft } from '@/lib/drafts';
import { useUserId } from '@/lib/me';

/** The id changes with the message. What seemed to fail may have arrived, and under its id is not added twice. */
export const draftOf = (text: string) => ({ text, id: crypto.randomUUID() });

export const useDraftTo = (studentId?: string) =>
  useDraft<ReturnType<typeof draftOf>>(`support ${studentId}`);

/** Gives a function that puts words in the student's own message box, after any that are there. */
export function useMessageDraft() {
  const [draft, setDraft] = useDraftTo(useUserId());
  return (text: string) =>
    draft?.text.includes(text) || setDraft(draftOf(`${draft?.text ?? ''}\n${text}`.trim()));
}
