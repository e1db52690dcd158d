/** What a bundle holds: `all` of its sources, and the sources and bytes that a cold start loads. */
export function contentsOf({ outputs }) {
  const loaded = new Set(Object.keys(outputs).filter((file) => file.endsWith('/index.mjs')));
  for (const file of loaded) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (kind === 'import-statement' && !external) loaded.add(path);
    }
  }
  const sourcesIn = (files) => files.flatMap((file) => Object.keys(outputs[file].inputs));
  return {
    all: sourcesIn(Object.keys(outputs)),
    atStart: sourcesIn([...loaded]),
    bytesAtStart: [...loaded].reduce((sum, file) => sum + outputs[file].bytes, 0),
  };
}

export const hasLibrary = (sources, library) =>
  sources.some((source) => source.includes(`node_modules/${library}/`));
