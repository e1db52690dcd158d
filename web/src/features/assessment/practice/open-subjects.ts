import { useAtom } from 'jotai';
import { useEffect } from 'react';
import { useOpenSubjects } from '@/features/discovery/site/queries';
import { storedAtom } from '@/lib/stored';

const hadPracticeAtom = storedAtom('has-practice', false);

/** Whether any subject is open. The last answer stands in while it loads, so that the home page does not shift. */
export function useHasPractice() {
  const [had, setHad] = useAtom(hadPracticeAtom);
  const { data } = useOpenSubjects();
  const has = data ? data.subjects.length > 0 : had;
  useEffect(() => {
    if (has !== had) setHad(has);
  }, [has, had, setHad]);
  return has;
}
