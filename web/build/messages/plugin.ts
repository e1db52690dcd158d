import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { writeCatalogues } from './catalogues';
import { MARKER_CALL, messagesIn, parse } from './source';

const COMPILER = '@lingui/message-utils/compileMessage';
const STAND_IN = '\0compiled-messages';

const STAND_IN_CODE = `const compiled = new Map();
export const precompiled = (id, tokens) => (compiled.set(id, tokens), id);
export const compileMessage = (id) => compiled.get(id) ?? [id];`;

/** Compiles the catalogues, and each English message where it stands, so that the browser needs no ICU parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    config: writeCatalogues,
    resolveId: { filter: { id: new RegExp(`^${COMPILER}$`) }, handler: () => STAND_IN },
    load: { filter: { id: new RegExp(`^${STAND_IN}$`) }, handler: () => STAND_IN_CODE },
    transform: {
      filter: { id: /\/(web\/src|shared)\/.*\.tsx?$/, code: MARKER_CALL },
      handler(code, file) {
        const found = messagesIn(parse(file, code)).filter(({ id }) => id.includes('{'));
        if (found.length === 0) return undefined;
        let edited = code;
        for (const { id, node } of found.toSorted((a, b) => b.node.start - a.node.start)) {
          const call = `precompiled(${JSON.stringify(id)}, ${JSON.stringify(compileMessageOrThrow(id))})`;
          edited = `${edited.slice(0, node.start)}/* @__PURE__ */ ${call}${edited.slice(node.end)}`;
        }
        return { code: `import { precompiled } from '${COMPILER}';${edited}`, map: null };
      },
    },
  };
}
