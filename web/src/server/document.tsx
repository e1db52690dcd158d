import { renderToStaticMarkup } from 'react-dom/server';
import { type ClientFiles, PAGE_DATA_ID, type PageData } from '#shared/discovery/pages/rendering';
import type { Brand } from '#shared/discovery/site/brand';
import { inLanguage } from '#shared/text/languages';

interface Markup {
  head: string;
  body: string;
  components: string[];
}

/** The build defines it. */
declare const CLIENT_FILES: ClientFiles;

const { shell, earlyScript, catalogues, components: filesOf } = CLIENT_FILES;

export const plainShell = shell;

const SCRIPT_TAG =
  /<script type="module"[^>]* src="([^"]+)"><\/script>|<link rel="modulepreload"[^>]* href="([^"]+)">/g;

/** The entry first. */
const APP_SCRIPTS = Array.from(shell.matchAll(SCRIPT_TAG), ([, entry, imported]) => entry ?? imported);

const EMPTY_BODY = /<div id="root">.*<\/noscript>/s;

const dataTag = (data: PageData) =>
  `<script type="application/json" id="${PAGE_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

/** The path of a link within the site that has no query. Users' text is escaped, so it cannot match. */
const LINK_PATH = /(?<=<a (?:[^<>]* )?href=")\/(?!\/)[^"?#]*(?=["#])/g;

/** Until the app has started, no cookie holds the language of a page that was opened by its address. */
const withLinksIn = (language: string, body: string) =>
  body.replace(LINK_PATH, (path) => inLanguage(path, language));

function assetTags(components: string[], language: string) {
  const files = [
    ...new Set(components.flatMap((key) => filesOf[key] ?? [])),
    catalogues[language] ?? [],
  ].flat();
  const scripts = [...APP_SCRIPTS, ...files.filter((file) => file.endsWith('.js'))];
  return [
    ...files
      .filter((file) => file.endsWith('.css'))
      .map((href) => `<link rel="stylesheet" crossorigin href="${href}">`),
    `<script src="${earlyScript}" data-scripts="${scripts.join(' ')}"></script>`,
  ].join('');
}

/** The schema of a brand allows only a hexadecimal colour and the paths of uploaded pictures. */
function withBrand({ color, smallIcon }: Brand) {
  const coloured = color ? shell.replace(/(name="theme-color" content=")[^"]*/, `$1${color}`) : shell;
  return smallIcon
    ? coloured.replace(/(rel="(?:apple-touch-)?icon") [^>]*/g, `$1 href="${smallIcon}"`)
    : coloured;
}

/** The shell with the page's data in it, and with its markup if it has been rendered. */
export function writeDocument(data: PageData, markup?: Markup) {
  const { brand } = data.site;
  const page = withBrand(brand).replace('<html lang="en"', `<html lang="${data.language}"`);
  // Users' text may hold `$`, which a replacement string would expand.
  if (!markup)
    return page
      .replace(
        '</head>',
        () =>
          `${renderToStaticMarkup(<title>{brand.name}</title>)}<script src="${earlyScript}"></script></head>`,
      )
      .replace('</body>', () => `${dataTag(data)}</body>`);
  return page
    .replace('<html ', '<html data-mantine-color-scheme="light" ')
    .replace(SCRIPT_TAG, '')
    .replace(
      EMPTY_BODY,
      () => `<div id="root">${withLinksIn(data.language, markup.body)}</div>${dataTag(data)}`,
    )
    .replace('</head>', () => `${markup.head}${assetTags(markup.components, data.language)}</head>`);
}
