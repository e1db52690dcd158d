import { useCallback, useSyncExternalStore } from 'react';

/** In em, as the style sheets write them: 469, 600, 960, 1200 and 1920 px. */
export const BREAKPOINTS = { xs: '29.3125em', sm: '37.5em', md: '60em', lg: '75em', xl: '120em' };

/** The server renders for a phone, so the first screen of a public page must be laid out by CSS instead. */
export function useAtLeast(breakpoint: keyof typeof BREAKPOINTS) {
  const query = `(min-width: ${BREAKPOINTS[breakpoint]})`;
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}
