import { getItem, put, type ReadOptions } from '../../platform/table';

const KEY = { pk: 'WITHHELD_QUESTIONS', sk: 'IDS' };

/**
 * The exam-only questions that some quiz lists, and so must not ask. The library keeps this in step. It is
 * nearly always empty, and spares starting a quiz from reading the library.
 */
export const findWithheldIds = async (freshness?: ReadOptions) =>
  new Set((await getItem<{ ids: string[] }>(KEY, freshness))?.ids);

export const putWithheldIds = (ids: Set<string>) => put({ ...KEY, type: 'withheldQuestions', ids: [...ids] });
