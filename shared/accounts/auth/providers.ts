export const PROVIDERS = ['Google', 'Facebook'] as const;

export type Provider = (typeof PROVIDERS)[number];

/** Where Cognito sends the browser back to after a provider. */
export const OAUTH_RETURN_PATH = '/login/return';

/** Where Cognito sends the browser after ending its own session, on the way to a provider. */
export const OAUTH_CONTINUE_PATH = '/login/continue';

export const OAUTH_LOGOUT_PATHS = ['/', OAUTH_CONTINUE_PATH];

/** The last one lets a social login's token call the pool as any other can. */
export const OAUTH_SCOPES = ['openid', 'aws.cognito.signin.user.admin'];

export const EMAIL_HAS_ACCOUNT = 'An account already exists with this email';

export const EMAIL_HAS_FACEBOOK = 'An account here already logs in through Facebook with this email';

/** Starts the refusal that ends a trip to link a provider. The ticket follows. */
export const LINK_TICKET = 'link-ticket-';

/** The words of a trigger that refused a call, out of the sentence that Cognito wraps them in. */
export const triggerRefusal = (message: string) => /failed with error (.*?)\.*\s*$/.exec(message)?.[1];
