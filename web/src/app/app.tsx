import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { darkThemeAtom } from '@/lib/preferences';
import { queryClient } from '@/lib/query-client';
import { site, siteAtom } from '@/lib/site';
import { Shell } from './shell/shell';
import { cssVariables, themeOf } from './theme';
import { useBrandTags } from './use-brand-tags';

export function App() {
  const palette = useAtomValue(siteAtom)?.brand.palette;
  const theme = useMemo(() => themeOf(palette), [palette]);
  useBrandTags(site.brand);
  const dark = useAtomValue(darkThemeAtom);
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      forceColorScheme={dark ? 'dark' : 'light'}
    >
      <QueryClientProvider client={queryClient}>
        <Shell />
      </QueryClientProvider>
    </MantineProvider>
  );
}
