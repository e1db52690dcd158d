import { withTimeout } from './timeout';

const loading = new Map<string, Promise<unknown>>();

/** Loads another site's script once. After a failure the next call tries again. */
export function loadScript(src: string) {
  const script =
    loading.get(src) ??
    withTimeout(
      new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
      }),
    );
  loading.set(src, script);
  script.catch(() => loading.delete(src));
  return script;
}
