import { buildSync } from 'esbuild';
import type { Plugin, Rolldown } from 'vite';
import { inPackage } from '#infra/package-root';
import type { ClientFiles } from '#shared/discovery/pages/rendering';
import { recommendationsApi } from '#shared/discovery/recommendations/api';
import { learningApi } from '#shared/learning/items/api';
import { moduleKey } from './lazy-components';

/** By the key of the query that each one fills. */
const STUDENT_HOME_CALLS = {
  continue: learningApi.getContinueWatching.path,
  recommendations: recommendationsApi.recommend.path,
};

function withImports(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle) {
  const all = new Set<Rolldown.OutputChunk>();
  const seen = new Set<string>();
  // Imports come first, which is the order in which the browser would add their styles.
  function visit(name: string) {
    const file = bundle[name];
    if (seen.has(name) || file?.type !== 'chunk') return;
    seen.add(name);
    file.imports.forEach(visit);
    all.add(file);
  }
  visit(chunk.fileName);
  return [...all];
}

/** Builds `early.ts`, and tells the server's build which files the browser needs for each lazy component. */
export function clientFiles(report: (files: ClientFiles) => void): Plugin {
  return {
    name: 'client-files',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return this.error('There is no index.html.');
      const shell = String(page.source);
      const { outputFiles } = buildSync({
        entryPoints: [inPackage('web/src/early.ts')],
        bundle: true,
        minify: true,
        write: false,
        define: { STUDENT_HOME_CALLS: JSON.stringify(STUDENT_HOME_CALLS) },
      });
      const early = this.emitFile({ type: 'asset', name: 'early.js', source: outputFiles[0]?.text ?? '' });

      const components: ClientFiles['components'] = {};
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
        const files = withImports(chunk, bundle)
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
          .filter((name) => !shell.includes(name))
          .map((name) => `/${name}`);
        for (const id of [chunk.facadeModuleId, ...chunk.moduleIds])
          if (id && this.getModuleInfo(id)?.dynamicImporters.length)
            components[moduleKey(id)] = [...new Set([...(components[moduleKey(id)] ?? []), ...files])];
      }
      const catalogues = Object.entries(components).flatMap(([key, [file]]) => {
        const [, language] = /dist\/languages\/(\w+)\.js$/.exec(key) ?? [];
        return language && file ? [[language, file] as const] : [];
      });
      report({
        shell,
        earlyScript: `/${this.getFileName(early)}`,
        catalogues: Object.fromEntries(catalogues),
        components,
      });
    },
  };
}
