import { getDefaultStore } from 'jotai';
import { makeCourseId } from '#shared/content/catalog/ids';
import { segmentNumber } from '#shared/content/catalog/paths';
import type { PageRequest, RenderedPage, Renderer } from '#shared/discovery/pages/rendering';
import { SECOND } from '#shared/time';
import { matchPage } from '@/app/routes';
import { api } from '@/lib/api';
import { isUnknownId } from '@/lib/api-error';
import { setServerConfig } from '@/lib/config';
import { loadLanguage, translatorAtom } from '@/lib/language';
import { type ServerRender, setServerRender } from '@/lib/rendering';
import { setSite } from '@/lib/site';
import { withTimeout } from '@/lib/timeout';
import { writeDocument } from './document';
import { renderWithData } from './render';

/** After this long for one call, a visitor is better served by the plain shell. */
const CALL_TIMEOUT = 5 * SECOND;

/** A page under a course's address exists only if the course does, whoever renders it. */
async function namesUnknownCourse({ stream, course }: Partial<Record<string, string>>) {
  if (!stream) return false;
  const id = makeCourseId(stream.toLowerCase(), segmentNumber(course) ?? NaN);
  return api.catalog.getCourse({ id }).then(
    () => false,
    (error: unknown) => isUnknownId(error) || Promise.reject(error),
  );
}

async function render(request: PageRequest): Promise<RenderedPage> {
  const get = (url: string) => withTimeout(request.get(url), CALL_TIMEOUT);
  const current: ServerRender = { ...request, get, components: new Set() };
  setServerRender(current);
  setServerConfig(request.config);
  const [settings] = await Promise.all([api.site.getSettings(), loadLanguage(request.language)]);
  setSite(settings);
  const known = {
    renderedAt: request.now,
    site: settings,
    language: getDefaultStore().get(translatorAtom).language,
  };

  const { isPublic, params } = matchPage(request.path);
  if (!isPublic) {
    const status = (await namesUnknownCourse(params)) ? 404 : 200;
    return { status, html: writeDocument({ ...known, queries: [] }) };
  }

  const { markup, queries, isMissingData } = await renderWithData(request.path);
  // The app sends the visitor of a teacher who is unknown to the home page.
  const isNotFound = current.isNotFound ?? (isMissingData && !!current.redirectTo);
  if (current.redirectTo && !isNotFound && !request.hasQuery)
    return { status: 301, location: current.redirectTo };

  const used = [...current.components];
  // A failed query is not embedded, so the browser's first render would differ from this one.
  const data = { ...known, queries, components: isMissingData ? undefined : used };
  return { status: isNotFound ? 404 : 200, html: writeDocument(data, { ...markup, components: used }) };
}

let lastRender: Promise<unknown> = Promise.resolve();

/** The app keeps its settings and its queries in modules, so pages take turns. On Lambda they do anyway. */
export const renderPage: Renderer['renderPage'] = (request) => {
  const rendering = lastRender.then(() => render(request));
  lastRender = rendering.catch(() => undefined);
  return rendering;
};

export { plainShell } from './document';
