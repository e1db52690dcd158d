import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { inPackage } from '#infra/package-root';
import type { Release } from '#shared/learning/offline/rules';

/** Precached: the offline code itself, and the overlays that an already loaded page can open. */
const ESSENTIAL =
  /web\/src\/(app\/shell\/|lib\/|features\/learning\/offline\/(?!video\/|lecture-))|\/(snackbars|logout-dialog|share-dialog|home-card|lecture-notes|running-bar)\.tsx$/;

/** Everything that a downloaded lecture's page loads. */
const PLAYER = /web\/src\/features\/(learning\/(lecture|offline)\/|community\/comments\/comments\.tsx$)/;

/** Excludes fonts, so that of KaTeX's sixty font files only those in use are cached. */
const NEEDED_ASSET = /\.(css|m?js)$/;

/** Builds `sw.js`, with a map of this release's files in it. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir }, bundle) {
      const release: Release = { entry: '', essentials: [], player: [], needs: {} };
      for (const file of Object.values(bundle)) {
        const path = `/${file.fileName}`;
        if (path.startsWith('/assets/')) release.needs[path] = [];
        if (file.type !== 'chunk') continue;
        const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
        const assets = [...importedCss, ...importedAssets].filter((name) => NEEDED_ASSET.test(name));
        release.needs[path] = [...file.imports, ...assets].map((name) => `/${name}`);
        if (file.moduleIds.some((id) => PLAYER.test(id))) release.player.push(path);
        if (file.isEntry) release.entry = path;
        if (file.isEntry || (file.isDynamicEntry && ESSENTIAL.test(file.facadeModuleId ?? '')))
          release.essentials.push(path);
      }
      await build({
        entryPoints: [inPackage('web/worker/index.ts')],
        outfile: `${dir}/sw.js`,
        bundle: true,
        minify: true,
        define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
      });
    },
  };
}
