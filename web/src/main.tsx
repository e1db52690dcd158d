import '@mantine/core/styles/baseline.layer.css';
import '@mantine/core/styles/default-css-variables.layer.css';
import '@mantine/core/styles/global.layer.css';
import './app/global.css';
import { OAUTH_CONTINUE_PATH } from '#shared/accounts/auth/providers';
import { hydrateApp, renderApp, renderFailure } from './app/mount';
import { applyEarlyQueries, applyPageData, readPageData } from './app/page-data';
import { preloadPage } from './app/routes';
import { loadConfig } from './lib/config';
import { currentLogin } from './lib/current-login';
import { loadFirstLanguage } from './lib/language';
import { installOfflinePersister } from './lib/offline/persister';
import { continueToProvider } from './lib/pool-logout';
import { preloadComponents } from './lib/server-lazy';
import { loadSite } from './lib/site';

// The development server bundles Mantine ahead of the plugin that attaches each component's styles.
if (import.meta.env.DEV) void import('@mantine/core/styles.layer.css');

async function startApp() {
  installOfflinePersister();
  const [language, data] = await Promise.all([loadFirstLanguage(), readPageData()]);
  await Promise.all([loadConfig(), !data && loadSite(), applyEarlyQueries()]);
  if (data) applyPageData(data);

  // Code that fails to preload is loaded again when it is rendered, which shows any error.
  const components = data?.components;
  const preloading = components ? preloadComponents(components) : preloadPage(location.pathname);
  const isLoaded = await preloading.then(
    () => true,
    () => false,
  );
  // The server renders a visitor's page.
  if (components && isLoaded && !currentLogin() && data.language === language) hydrateApp();
  else renderApp();
}

if (location.pathname === OAUTH_CONTINUE_PATH) continueToProvider();
else startApp().catch(renderFailure);
