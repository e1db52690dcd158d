import { useIsHydrated } from '@/lib/rendering';

/** Text with a date or a time in it. The server writes India's time, and the browser replaces it with its own. */
export function LocalText({ children }: { children: string }) {
  return (
    <span key={String(useIsHydrated())} suppressHydrationWarning>
      {children}
    </span>
  );
}
