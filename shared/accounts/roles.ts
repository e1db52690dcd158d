export const ROLES = ['admin', 'author', 'support', 'finance', 'teacher'] as const;

export type Role = (typeof ROLES)[number];

/** An admin may do whatever another role may. */
export const hasRole = (roles: readonly Role[], role: Role) =>
  roles.includes(role) || roles.includes('admin');

/** Every role can reach students' data, answer keys or money, so each staff session is confirmed with a code. */
export const needsAuthenticator = (roles: readonly Role[]) => roles.length > 0;

/** How long the code for setting up an authenticator app is valid. */
export const SET_UP_CODE_DAYS = 3;
