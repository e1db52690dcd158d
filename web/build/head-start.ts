import { buildSync } from 'esbuild';
import type { Plugin } from 'vite';
import { inPackage } from '#infra/package-root';
import { catalogApi } from '#shared/content/catalog/api';
import { recommendationsApi } from '#shared/discovery/recommendations/api';
import { learningApi } from '#shared/learning/items/api';

const PATHS = {
  course: catalogApi.getCourse.path,
  latest: catalogApi.getLatest.path,
  continue: learningApi.getContinueWatching.path,
  recommended: recommendationsApi.recommend.path,
};

/** Injects the prefetch script before the app's own, with this build's API paths and file names. */
export function prefetchScript(): Plugin {
  return {
    name: 'head-start',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') return this.error('There is no index.html.');
      const html = String(page.source);
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const learning = chunks.find(({ name }) => name === 'learning');
      const files = chunks
        .filter((chunk) => chunk === learning || learning?.imports.includes(chunk.fileName))
        .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
        .filter((name) => !html.includes(name));
      const { outputFiles } = buildSync({
        entryPoints: [inPackage('web/src/head-start.ts')],
        bundle: true,
        minify: true,
        write: false,
        define: {
          HEAD_START: JSON.stringify({ paths: PATHS, learningFiles: files.map((name) => `/${name}`) }),
        },
      });
      const script = this.emitFile({
        type: 'asset',
        name: 'head-start.js',
        source: outputFiles[0]?.text ?? '',
      });
      page.source = html.replace(
        '<script ',
        `<script defer src="/${this.getFileName(script)}"></script>\n<script `,
      );
    },
  };
}
