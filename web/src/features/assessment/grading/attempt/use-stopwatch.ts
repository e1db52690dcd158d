import { useEffect, useRef } from 'react';

/**
 * Times how long each question is on screen. The function that it returns gives a question's milliseconds since it was
 * last called for that question.
 */
export function useStopwatch(shownId: string | undefined) {
  const clock = useRef({ since: undefined as number | undefined, unreported: new Map<string, number>() });

  function lap(id = '') {
    const { since, unreported } = clock.current;
    const now = performance.now();
    if (since !== undefined) unreported.set(id, (unreported.get(id) ?? 0) + now - since);
    clock.current.since = document.hidden ? undefined : now;
  }

  useEffect(() => {
    const onLap = () => lap(shownId);
    onLap();
    document.addEventListener('visibilitychange', onLap);
    return () => {
      onLap();
      document.removeEventListener('visibilitychange', onLap);
    };
  }, [shownId]);

  return function takeTime(id: string) {
    lap(shownId);
    const time = clock.current.unreported.get(id) ?? 0;
    clock.current.unreported.delete(id);
    return Math.round(time);
  };
}
