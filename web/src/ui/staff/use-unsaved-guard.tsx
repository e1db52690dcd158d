import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { ConfirmDialog } from '../confirm-dialog';

/**
 * While a form has unsaved edits, asks before a link, Back, a reload or `leave` drops them. Render `question`.
 * `onDiscard` is for a form that stays mounted after its author has left it.
 */
export function useUnsavedGuard(hasEdits: boolean, onDiscard?: () => void) {
  const navigate = useNavigate();
  const [pending, setPending] = useState<{ go: () => unknown }>();
  const isLeaving = useRef(false);

  useEffect(() => {
    isLeaving.current = false;
    if (!hasEdits) return undefined;
    // The router that could block a navigation itself would weigh on every student's first load.
    function intercept(event: NavigateEvent) {
      const { destination, navigationType } = event;
      if (isLeaving.current || !event.cancelable || !destination.sameDocument) return;
      if (destination.url === location.href) return;
      event.preventDefault();
      setPending({
        go: () =>
          navigationType === 'traverse'
            ? navigation.traverseTo(destination.key)
            : navigate(destination.url.slice(location.origin.length), {
                replace: navigationType === 'replace',
              }),
      });
    }
    const listening = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    if ('navigation' in window) navigation.addEventListener('navigate', intercept, listening);
    return () => listening.abort();
  }, [hasEdits, navigate]);

  function leaveSaved(go: () => unknown) {
    isLeaving.current = true;
    go();
  }

  return {
    leave: (go: () => void) => (hasEdits ? setPending({ go }) : go()),
    /** Leaves without asking, from a form that has just been saved and does not know it yet. */
    leaveSaved,
    question: pending && (
      <ConfirmDialog
        title="Leave without saving?"
        text="What you have typed here is lost."
        yes="Leave"
        onConfirm={async () => {
          onDiscard?.();
          leaveSaved(pending.go);
        }}
        onClose={() => setPending(undefined)}
      />
    ),
  };
}
