import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as z from 'zod';
import { ROLES } from '#shared/accounts/roles';
import { allOperations } from '#shared/api/contract';
import { hasBody, PATH_FIELD, PUBLIC_PREFIX } from '#shared/api/http';
import { apiClient } from '#test/api';
import { newCloud } from '#test/cloud';
import { sampleOf } from '#test/sample-input';

// Generated from the contract: an operation is covered here as soon as it is declared.

let cloud, displaced;
// Its own, because staff operations change what other tests count on.
beforeAll(async () => {
  cloud = await newCloud();
  displaced = await cloud.newUser({ roles: ['admin'] });
  await cloud.newUser({ email: displaced.email });
});
afterAll(() => cloud.stop());

const CALLERS = ['visitor', 'student', ...ROLES];

const WHO_MAY = {
  public: CALLERS,
  student: ['student', ...ROLES],
  admin: ['admin'],
  author: ['author', 'admin'],
  support: ['support', 'admin'],
  finance: ['finance', 'admin'],
  teacher: ['teacher', 'admin'],
};

const titled = allOperations.map((operation) => ({
  ...operation,
  title: `${operation.method} ${operation.path}`,
}));
const ordinary = titled.filter(({ access }) => access !== 'signature');

const callers = new Map();

async function callerNamed(kind) {
  if (kind === 'visitor') return cloud.visitor;
  if (!callers.has(kind)) callers.set(kind, await cloud.newUser({ roles: kind === 'student' ? [] : [kind] }));
  return callers.get(kind);
}

/** These end their caller's session. */
const isLast = ({ name }) => ['endSession', 'requestDeletion'].includes(name);

function call(caller, { method, path, input }) {
  const sample = sampleOf(z.toJSONSchema(input, { io: 'input' }));
  const url = path.replace(PATH_FIELD, (_, name) => sample[name]);
  return hasBody(method)
    ? caller.send(method, url, sample)
    : caller.send(method, `${url}?${new URLSearchParams(sample).toString()}`);
}

/** How far a call got. A refusal by the operation's own rule, such as an unknown id, still means that it ran. */
function outcomeOf({ status, body }) {
  const { code, message } = body.error ?? {};
  if (code === 'login_required') return 'asked to log in';
  if (code === 'forbidden') return 'forbidden';
  if (status === 405 || message === 'That address was not found.') return 'not routed';
  if (status >= 500 || status === 401 || (status >= 400 && !code)) return `failed with ${status} ${code}`;
  return 'ran';
}

describe.each(ordinary)('$title', (operation) => {
  it.each(CALLERS)('as %s', async (kind) => {
    const refusal = kind === 'visitor' ? 'asked to log in' : 'forbidden';
    const expected = WHO_MAY[operation.access].includes(kind) ? 'ran' : refusal;
    const reply = await call(await callerNamed(kind), operation);
    if (isLast(operation)) callers.delete(kind);
    expect(outcomeOf(reply)).toBe(expected);
  });
});

describe('an operation that needs a signature', () => {
  it('takes no login in its place', async () => {
    const accepted = [];
    for (const operation of titled.filter(({ access }) => access === 'signature')) {
      for (const kind of CALLERS) {
        const { status } = await call(await callerNamed(kind), operation);
        if (status < 300 || status >= 500) accepted.push(`${operation.title} gave ${kind} ${status}`);
      }
    }
    expect(accepted).toEqual([]);
  });
});

describe.each(ordinary.filter(({ path }) => !path.startsWith(PUBLIC_PREFIX)))('$title', (operation) => {
  it('refuses a displaced session and a made-up token', async () => {
    expect((await call(displaced, operation)).body.error.code).toBe('session_ended');
    expect((await call(apiClient(cloud.url, 'a.b.c'), operation)).body.error.code).toBe('invalid_token');
  });
});

describe('the contract', () => {
  it('keeps what the CDN caches public and read-only', () => {
    const cached = titled.filter(({ path }) => path.startsWith(PUBLIC_PREFIX));
    expect(cached.filter(({ access, method }) => access !== 'public' || method !== 'GET')).toEqual([]);
  });

  it('has staff operations under /api/staff, and nothing else there', () => {
    const misplaced = titled.filter(
      ({ access, path }) => ROLES.includes(access) !== path.startsWith('/api/staff/'),
    );
    expect(misplaced).toEqual([]);
  });

  it('keeps staff operations in groups of their own, since the browser loads those apart', () => {
    const [staff, others] = [true, false].map((isStaff) =>
      allOperations.filter(({ path }) => path.startsWith('/api/staff/') === isStaff).map(({ area }) => area),
    );
    expect(staff.filter((area) => others.includes(area))).toEqual([]);
  });

  it('is published whole as OpenAPI', async () => {
    const { body } = await cloud.visitor.get('/api/public/openapi.json');
    const published = Object.entries(body.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(
        ([method, operation]) => `${method.toUpperCase()} ${path} ${operation['x-access']}`,
      ),
    );
    expect(body.openapi).toMatch(/^3\.1\./);
    expect(published).toHaveLength(titled.length);
    expect(new Set(published)).toEqual(new Set(titled.map(({ title, access }) => `${title} ${access}`)));
    expect(body.paths['/api/learning/items/{id}/position'].put).toMatchObject({
      parameters: [{ name: 'id', in: 'path', required: true }],
      requestBody: { content: { 'application/json': { schema: { required: ['seconds'] } } } },
    });
  });
});
