import { type ComponentType, createElement, lazy, useState } from 'react';
import { serverRender } from './rendering';
import { withTimeout } from './timeout';

const preloaders = new Map<string, () => Promise<void>>();

/**
 * React's `lazy` for a component that the server renders too. Write it as `serverLazy(() => import('./file'))`:
 * the build adds `key`. Once preloaded it renders without suspending, so hydration never shows a fallback.
 */
export function serverLazy<Props extends object>(
  download: () => Promise<{ default: ComponentType<Props> }>,
  key = '',
) {
  const load = () => withTimeout(download());
  const Lazy = lazy(load) as ComponentType<Props>;
  let Preloaded: ComponentType<Props> | undefined;
  const preload = async () => void (Preloaded = (await load()).default);
  preloaders.set(key, preload);

  function Component(props: Props) {
    serverRender?.components.add(key);
    const [type] = useState(() => Preloaded ?? Lazy);
    return createElement(type, props);
  }
  return Object.assign(Component, { preload });
}

/** In turn, since a component is declared by its parent's module. */
export async function preloadComponents(keys: string[]) {
  for (const key of keys) await preloaders.get(key)?.();
}
