import { useSearchParams } from 'react-router-dom';

type Changes = Record<string, string>;

function applyChanges(search: URLSearchParams | string, changes: Changes) {
  const next = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** A page's filters and its open row, stored in the URL. An empty value removes the parameter. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  return {
    get: (name: string) => params.get(name) ?? '',
    /** The filter's value, if it is one of `values`. */
    oneOf: <Value extends string>(name: string, values: readonly Value[]) =>
      values.find((value) => value === params.get(name)),
    // The router's copy lags behind the URL, so a second change would undo the first.
    set: (changes: Changes) => setParams(applyChanges(location.search, changes), { replace: true }),
    linkTo: (changes: Changes) => `?${applyChanges(params, changes).toString()}`,
  };
}
