import { afterAll, beforeAll, inject } from 'vitest';
import { newCloud } from './cloud';
import { copyOfFolder } from './scratch';

export const COURSE = '/ec/01-digital-electronics';
export const FIRST_LECTURE = `${COURSE}/01-number-systems/01-binary-numbers`;
export const PAID_LECTURE = `${COURSE}/03-karnaugh-maps/01-simplifying-with-a-karnaugh-map`;

/** A lecture's page asks to open it before it knows whether it is paid. */
export const PAYWALLED = /403 .*\/open$/;

/** A cloud with the demo academy in it, for the length of one file of browser tests. */
export function withDemoCloud(options = {}) {
  const cloud = {};
  beforeAll(async () => {
    const dataFolder = copyOfFolder(inject('demoFolder'));
    Object.assign(cloud, await newCloud({ ...options, dataFolder }));
  });
  afterAll(() => cloud.stop());
  return cloud;
}
