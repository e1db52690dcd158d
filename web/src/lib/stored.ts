import { atomWithStorage, createJSONStorage } from 'jotai/utils';

/** A value in local storage, shared by all tabs. On a full device it lasts only as long as the page. */
export function storedAtom<Value>(key: string, initial: Value) {
  const storage = createJSONStorage<Value>();
  function setItem(name: string, value: Value) {
    try {
      storage.setItem(name, value);
    } catch {
      // Storage is full, but the atom already has the value.
    }
  }
  return atomWithStorage(key, initial, { ...storage, setItem }, { getOnInit: true });
}
