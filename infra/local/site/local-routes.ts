import { Hono } from 'hono';
import * as z from 'zod';
import { ROLES } from '#shared/accounts/roles';
import { emailProblem, normalizeEmail } from '#shared/accounts/validation';
import { pushRoutes } from '../push/service';
import { sandboxRoutes } from '../razorpay/routes';
import { withErrorResponses } from '../services';
import type { Cloud } from '../types';
import { clockRoutes } from './clock';
import { localPage } from './local-page';

const tokenRequest = z.object({
  email: z
    .string()
    .refine((email) => !emailProblem(email), 'Not an e-mail address')
    .transform(normalizeEmail),
  roles: z.array(z.enum(ROLES)).optional(),
});

const failure = (status: number, code: string, message: string) =>
  Response.json({ error: { code, message } }, { status });

/** The routes that exist only in the local cloud. */
export function localRoutes(cloud: Cloud) {
  const { address, cognito, inbox, people } = cloud;
  const routes = new Hono();

  routes.use(async (c, next) => {
    const from = c.req.header('origin') ?? address.url;
    return from === address.url
      ? next()
      : failure(403, 'forbidden', 'Pages of other sites may not call this.');
  });

  routes.get('/', async (c) => c.html(await localPage(cloud)));
  routes.get('/inbox.json', async (c) => c.json(await inbox.newestFirst()));

  routes.post('/token', async (c) => {
    const { data, error } = tokenRequest.safeParse(await c.req.json().catch(() => undefined));
    if (!data) return failure(400, 'invalid_input', z.prettifyError(error));
    return c.json({ accessToken: await people.logIn(data) });
  });

  routes.route('/clock', clockRoutes(cloud));
  routes.route('/push', pushRoutes(cloud));
  routes.route('/oauth', cognito.hostedRoutes);
  routes.post('/cognito', (c) => withErrorResponses(() => cognito.publicService(c.req.raw)));
  routes.get('/cognito/jwks.json', (c) => c.json(cognito.tokens.publicKeys));

  if (cloud.razorpay) routes.route('/razorpay', sandboxRoutes(cloud.razorpay, cloud.functions));

  routes.all('*', () => failure(404, 'not_found', 'That address was not found.'));
  return routes;
}
