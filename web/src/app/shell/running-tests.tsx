import { useAtom, useAtomValue } from 'jotai';
import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import { api } from '@/lib/api';
import { loginAtom } from '@/lib/current-login';
import { type RunningTest, runningTestsAtom, recordAttempt } from '@/lib/offline/running-tests';
import { storedAtom } from '@/lib/stored';

const RunningBars = lazy<ComponentType<{ tests: RunningTest[] }>>(() =>
  import('@/features/assessment/grading/attempt/running-bar').catch(() => ({ default: () => null })),
);

/** The last characters of the token with which open attempts were last fetched. */
const lastCheckedTokenAtom = storedAtom('asked-for-tests', '');

/** A student has one session, so a test from another device predates this login: one check is enough. */
function useTestsFromOtherDevices() {
  const token = useAtomValue(loginAtom)?.accessToken.slice(-12);
  const [asked, setAsked] = useAtom(lastCheckedTokenAtom);
  useEffect(() => {
    if (!token || token === asked) return;
    api.grading.listOpenAttempts().then(
      ({ attempts }) => {
        attempts.forEach(recordAttempt);
        setAsked(token);
      },
      () => undefined,
    );
  }, [token, asked, setAsked]);
}

export function RunningTests() {
  const tests = useAtomValue(runningTestsAtom);
  useTestsFromOtherDevices();
  return <Suspense>{tests.length > 0 && <RunningBars tests={tests} />}</Suspense>;
}
