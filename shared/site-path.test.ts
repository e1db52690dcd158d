import { expect, it } from 'vitest';
import { safeRedirectPath } from './site-path';

const SITE = 'https://academy.example';

it.each(['/fuel?plan=radium#top', `${SITE}/fuel?plan=radium#top`])('follows %s', (target) => {
  expect(safeRedirectPath(target, SITE)).toBe('/fuel?plan=radium#top');
});

it.each([
  undefined,
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  `${SITE}@other.example/`,
  'javascript:alert(1)',
  `blob:${SITE}/https://other.example`,
  'http://',
])('goes home in place of %j', (target) => {
  expect(safeRedirectPath(target, SITE)).toBe('/');
});
