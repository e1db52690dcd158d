import { expect, it } from 'vitest';
import { numberedNames } from './numbered-names';

const numbered = (...names) => numberedNames(names.map((name) => ({ name })));

it.each([
  '1.2 Proof Methods',
  '3. Sets',
  '3) Sets',
  '3 - Sets',
  '03 Sets',
  '2 Sets',
  'Unit 3: Sets',
  'Ch-3 Sets',
  'Part IV',
  'IV. Sets',
  'अध्याय ३',
])('adds no numbers to a list that has %s', (name) =>
  expect(numbered('Welcome', name)).toEqual(['Welcome', name]),
);

it.each([
  '8085 Microprocessor',
  '3D Geometry',
  "2's Complement",
  '4-Bit Adders',
  '3 Phase Circuits',
  '802.11',
  'Chi-square',
  'Unit Vectors',
])('numbers %s', (name) => expect(numbered('Welcome', name)).toEqual(['1. Welcome', `2. ${name}`]));
