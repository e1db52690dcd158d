import { msg } from '../../text/messages';

export const PROVIDERS = ['Google', 'Facebook'] as const;

export type Provider = (typeof PROVIDERS)[number];

/** Cognito's redirect target after a social login. */
export const OAUTH_RETURN_PATH = '/login/return';

/** Cognito's redirect target after it ends its own session, before a social login starts. */
export const OAUTH_CONTINUE_PATH = '/login/continue';

export const OAUTH_LOGOUT_PATHS = ['/', OAUTH_CONTINUE_PATH];

/** The last scope lets a social login's token call the user pool API, as other tokens can. */
export const OAUTH_SCOPES = ['openid', 'aws.cognito.signin.user.admin'];

export const EMAIL_HAS_ACCOUNT = msg('An account already exists with this email');

export const EMAIL_HAS_FACEBOOK = msg('An account here already logs in through Facebook with this email');

/** The prefix of the trigger error that ends the OAuth flow for linking a provider. The ticket follows it. */
export const LINK_TICKET = 'link-ticket-';

/** Extracts a Lambda trigger's error message from the sentence that Cognito wraps it in. */
export const triggerErrorMessage = (message: string) => /failed with error (.*?)\.*\s*$/.exec(message)?.[1];
