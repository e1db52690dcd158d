import type { Plugin } from 'vite';
import { allOperations } from '#shared/api/contract';

type Routes = Record<string, Record<string, [string, string]>>;

/** Gives the browser each operation's method and path, without the schemas and zod that come with them. */
export function apiRoutes(): Plugin {
  const [routes, staffRoutes]: [Routes, Routes] = [{}, {}];
  for (const { area, name, method, path } of allOperations)
    ((path.startsWith('/api/staff/') ? staffRoutes : routes)[area] ??= {})[name] = [method, path];
  const modules = new Map([
    ['\0virtual:api-routes', routes],
    ['\0virtual:staff-api-routes', staffRoutes],
  ]);
  return {
    name: 'api-routes',
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : undefined),
    load: (id) => (modules.has(id) ? `export default ${JSON.stringify(modules.get(id))};` : undefined),
  };
}
