import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { inPackage } from '#infra/package-root';

const DYNAMIC_IMPORT = /(serverLazy\(\s*\(\) =>\s*)?(?<!typeof )\bimport\(\s*'([^']+)'\s*\)/g;

/** A module's key in Vite's manifest. */
export const moduleKey = (id: string) => relative(inPackage('web'), id).replaceAll('\\', '/');

/**
 * Passes `serverLazy` its module's key, by which the server and the browser know the same component. The server's
 * build leaves out whatever else is imported on demand: the consoles, the player, Amplify and pdf.js.
 */
export function lazyComponents(): Plugin {
  return {
    name: 'lazy-components',
    enforce: 'pre',
    transform: {
      filter: { id: /\/web\/src\/.*\.tsx?$/, code: 'import(' },
      async handler(code, id, options) {
        let edited = code;
        for (const { 0: whole, 1: isServerLazy, 2: specifier = '' } of code.matchAll(DYNAMIC_IMPORT)) {
          if (isServerLazy) {
            const resolved = await this.resolve(specifier, id);
            edited = edited.replace(
              whole,
              `${whole}, ${JSON.stringify(moduleKey(resolved?.id ?? specifier))}`,
            );
          } else if (options?.ssr) {
            const reason = `${specifier} is not in the server's build. Use serverLazy or BrowserOnly.`;
            edited = edited.replace(whole, `Promise.reject(new Error(${JSON.stringify(reason)}))`);
          }
        }
        return { code: edited, map: null };
      },
    },
  };
}
