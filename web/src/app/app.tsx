import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import { useEffect, useMemo } from 'react';
import { useLocation } from 'react-router-dom';
import { activate } from '#shared/text/messages';
import { ENGLISH, translatorAtom } from '@/lib/language';
import { darkThemeAtom } from '@/lib/preferences';
import { queryClient } from '@/lib/query-client';
import { site, siteAtom } from '@/lib/site';
import { isStaffScreen } from './routes';
import { Shell } from './shell/shell';
import { cssVariables, themeOf } from './theme';
import { useAccountLanguage } from './use-account-language';
import { useBrandTags } from './use-brand-tags';

/** Texts are translated as they are rendered, and no component subscribes, so a new language mounts a new shell. */
function TranslatedShell() {
  const [chosen, { pathname }] = [useAtomValue(translatorAtom), useLocation()];
  const translator = isStaffScreen(pathname) ? ENGLISH : chosen;
  activate(translator);
  useEffect(() => void (document.documentElement.lang = translator.language), [translator]);
  useAccountLanguage();
  return <Shell key={translator.language} />;
}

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
        <TranslatedShell />
      </QueryClientProvider>
    </MantineProvider>
  );
}
