import { ApiError } from '../../../platform/errors';

export class Claimed extends ApiError {
  constructor(name = 'Another teacher') {
    super(409, 'claimed', `${name} is answering this doubt.`);
  }
}

export class UnreadMessages extends ApiError {
  constructor() {
    super(409, 'unread_messages', 'This doubt has a new message. Read it, and then try again.');
  }
}

export class Held extends ApiError {
  constructor() {
    super(409, 'held', 'This question is reserved for an exam, so the doubt has to wait until that is over.');
  }
}
