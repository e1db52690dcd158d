import type { SiteConfig } from '../../config';
import type { SiteSettings } from '../site/api';

/** The CDN asks for every page at this path, which in the web bucket holds the plain shell. */
export const SHELL_PATH = '/index.html';

/** Query parameters that the CDN adds: the page's own path, whether its address had a query, and the language asked for. */
export const PAGE_PARAMETERS = { path: 'page', hasQuery: 'query', language: 'lang' };

export interface PageRequest {
  path: string;
  /** The CDN caches a page without its query, so a redirect would lose one. */
  hasQuery: boolean;
  /** It may be one that the academy does not have. */
  language?: string;
  origin: string;
  config: SiteConfig;
  now: number;
  /** Calls the public API. Gives undefined if what was asked for does not exist. */
  get: (url: string) => Promise<unknown>;
}

export type RenderedPage = { status: 200 | 404; html: string } | { status: 301; location: string };

/** What the web app's server build exports. */
export interface Renderer {
  renderPage: (request: PageRequest) => Promise<RenderedPage>;
  /** The page that starts the app with nothing rendered. */
  plainShell: string;
}

export const PAGE_DATA_ID = 'page-data';

/** Embedded in the page as JSON. */
export interface PageData {
  renderedAt: number;
  language: string;
  site: SiteSettings;
  queries: { key: readonly unknown[]; data: unknown }[];
  /** The lazy components that were rendered, each after its parent. Absent if the page cannot be hydrated. */
  components?: string[];
}

/** What the server's build knows of the browser's. */
export interface ClientFiles {
  shell: string;
  earlyScript: string;
  /** The script of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The scripts and styles of each lazy component, besides those that the shell loads. */
  components: Record<string, string[]>;
}
