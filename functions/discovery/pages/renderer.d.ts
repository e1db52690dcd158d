import type { Renderer } from '#shared/discovery/pages/rendering';

// The types of `#renderer`, which the web app's build writes to dist/renderer.
export const renderPage: Renderer['renderPage'];
export const plainShell: Renderer['plainShell'];
