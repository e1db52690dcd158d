import { type ReactNode, StrictMode, useEffect, useLayoutEffect } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { site } from '@/lib/site';
import { App } from './app';

const RENDERED_TAGS =
  'title, link[rel=canonical], link[hreflang], meta[name=description], meta[name=robots], meta[property]';

const container = () => document.getElementById('root') as HTMLElement;

function Mounted({ children }: { children: ReactNode }) {
  useLayoutEffect(() => {
    delete document.documentElement.dataset.signedIn;
    // For the moments when no page has a title of its own.
    document.head.append(Object.assign(document.createElement('title'), { text: site.brand.name }));
  }, []);
  // React hydrates the part of the page that a click lands on first, which it cannot do from within an effect.
  useEffect(() => void setTimeout(() => window.takeEarlyTap?.()?.click()), []);
  return children;
}

const app = () => (
  <StrictMode>
    <Mounted>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </Mounted>
  </StrictMode>
);

/** Takes over the HTML that the server rendered. */
export const hydrateApp = () => hydrateRoot(container(), app());

/** Replaces whatever the server rendered. */
export function renderApp() {
  for (const tag of document.head.querySelectorAll(RENDERED_TAGS)) tag.remove();
  createRoot(container()).render(app());
}

export function renderFailure() {
  window.takeEarlyTap?.();
  delete document.documentElement.dataset.signedIn;
  createRoot(container()).render(
    <p role="alert">
      {t('The academy could not be reached.')} <a href={location.pathname + location.search}>{t('Retry')}</a>
    </p>,
  );
}
