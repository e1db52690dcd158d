import type { Catalogue } from './messages';

// The types of `#catalogues`, which the web app's build compiles from the languages folder into dist/languages.

/** English is first. `name` is in the language itself. */
export const LANGUAGES: { code: string; name: string; load: () => Promise<{ default: Catalogue }> }[];

/** The operator's corrections to the English. */
export const CORRECTIONS: Catalogue;
