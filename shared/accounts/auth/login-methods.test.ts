import { expect, it } from 'vitest';
import { canRemoveLoginMethod } from './login-methods';

const ALL_ON = { canMail: true, dialCodes: ['+91'], providers: ['Google', 'Facebook'] };
const email = 'student@example.com';

it.each([
  ['a number', { phone: '+919000000001', providers: [] }, { dialCodes: ['+977'] }],
  ['a provider', { providers: ['Google'] }, { providers: ['Facebook'] }],
])('counts %s as a way in only while it is switched on', (_, other, off) => {
  expect(canRemoveLoginMethod({ email, ...other }, 'email', ALL_ON)).toBe(true);
  expect(canRemoveLoginMethod({ email, ...other }, 'email', { ...ALL_ON, ...off })).toBe(false);
});
