import { DEFAULT_WORDS } from '#shared/discovery/site/words';
import { englishOf, msg, phrase, type Translatable } from '#shared/text/messages';

/** An error whose message is shown to the caller. Anything else that is thrown becomes a plain 500. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly text: Translatable,
  ) {
    super(englishOf(text));
    this.name = new.target.name;
  }
}

export class InvalidInput extends ApiError {
  constructor(message: Translatable) {
    super(400, 'invalid_input', message);
  }
}

export class LoginRequired extends ApiError {
  constructor() {
    super(401, 'login_required', msg('Login to continue'));
  }
}

export class InvalidToken extends ApiError {
  constructor() {
    super(401, 'invalid_token', msg('Your login has expired or is not valid. Please log in again.'));
  }
}

export class SessionEnded extends ApiError {
  constructor(message: string = msg('This session has ended. Please log in again.')) {
    super(401, 'session_ended', message);
  }
}

export class Forbidden extends ApiError {
  constructor(message: Translatable) {
    super(403, 'forbidden', message);
  }
}

export class FuelRequired extends ApiError {
  constructor({ fuel } = DEFAULT_WORDS) {
    super(403, 'fuel_required', phrase('Get {fuel} to access this.', { fuel }));
  }
}

export class PurchaseRequired extends ApiError {
  constructor() {
    super(403, 'purchase_required', msg('Buy this course to access this.'));
  }
}

export class NotFound extends ApiError {
  constructor(what: string) {
    super(404, 'not_found', { ...phrase('That was not found.'), english: `${what} was not found.` });
  }
}

export class TooLarge extends ApiError {
  constructor(message: Translatable) {
    super(413, 'too_large', message);
  }
}

export class Busy extends ApiError {
  constructor() {
    super(503, 'busy', msg('We are busy right now. Please try again.'));
  }
}
