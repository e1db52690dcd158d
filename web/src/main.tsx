import '@mantine/core/styles/baseline.layer.css';
import '@mantine/core/styles/default-css-variables.layer.css';
import '@mantine/core/styles/global.layer.css';
import './app/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { OAUTH_CONTINUE_PATH } from '#shared/accounts/auth/providers';
import { App } from './app/app';
import { preloadPage } from './app/routes';
import { loadConfig } from './lib/config';
import { installOfflinePersister } from './lib/offline/persister';
import { continueToProvider } from './lib/pool-logout';
import { loadSite, site } from './lib/site';

// The development server bundles Mantine ahead of the plugin that attaches each component's styles.
if (import.meta.env.DEV) void import('@mantine/core/styles.layer.css');

function startApp() {
  installOfflinePersister();
  const root = createRoot(document.getElementById('root') as HTMLElement);

  // A page that fails to preload here is loaded again by the router, which shows any error.
  Promise.all([loadConfig(), loadSite()])
    // The title is for the moments when no page has its own.
    .then(() => (document.title = site.brand.name))
    .then(() => preloadPage(location.pathname).catch(() => undefined))
    .then(
      () =>
        root.render(
          <StrictMode>
            <App />
          </StrictMode>,
        ),
      () =>
        root.render(
          <p role="alert">
            The academy could not be reached. <a href={location.pathname + location.search}>Retry</a>
          </p>,
        ),
    );
}

if (location.pathname === OAUTH_CONTINUE_PATH) continueToProvider();
else startApp();
